//! Why a request is refused: by a game in its own words, or by the room.

use std::fmt::Display;

use paizhuo_cards::GameError;
use serde::Serialize;

use crate::limits::{MESSAGE_BYTES, NAME_CHARS, ROOMS, SOCKETS, WATCHERS};
use crate::text::{Text, text};

#[derive(Debug, Serialize)]
pub(crate) struct Refusal {
    code: &'static str,
    text: Text,
}

impl Refusal {
    pub(crate) fn of(error: impl GameError) -> Refusal {
        Refusal {
            code: error.code(),
            text: Text::of(error),
        }
    }

    pub(crate) fn unreadable(why: impl Display) -> Refusal {
        Refusal {
            code: "bad-request",
            text: text!(
                "the request can't be read: {why}",
                "无法理解这个请求：{why}"
            ),
        }
    }
}

/// The room's own reasons.
#[derive(Clone, Copy)]
pub(crate) enum No {
    SuchRoom,
    RoomEntered,
    SecondRoom,
    MoreRooms,
    MoreSockets,
    MoreWatchers,
    LongMessages,
    Flooding,
    Name,
    FreeSeat,
    SecondSeat,
    Seat,
    PartInRound,
    DealInRound,
    ReviewInRound,
    OpenHands,
    SecondQuestion,
    Storage,
}

impl From<No> for Refusal {
    #[rustfmt::skip]
    fn from(no: No) -> Refusal {
        let (code, text) = match no {
            No::SuchRoom => ("no-such-room", text!("there is no such table, or it has expired", "这张牌桌不存在，或已过期")),
            No::RoomEntered => ("no-room", text!("enter a room first", "请先进入房间")),
            No::SecondRoom => ("in-a-room", text!("this socket is in a room already", "这个连接已经在房间里了")),
            No::MoreRooms => ("too-many-rooms", text!("all {ROOMS} tables are taken", "{ROOMS} 张牌桌都已占满")),
            No::MoreSockets => ("too-many-sockets", text!("the server is full, with {SOCKETS} connections", "服务器已满（{SOCKETS} 个连接）")),
            No::MoreWatchers => ("too-many-watchers", text!("{WATCHERS} people are watching, and no more can", "已有 {WATCHERS} 人观战，不能再多了")),
            No::LongMessages => ("bad-message", text!("a message is text of at most {MESSAGE_BYTES} bytes", "消息须是不超过 {MESSAGE_BYTES} 字节的文本")),
            No::Flooding => ("too-fast", text!("too many messages at once", "消息发得太快")),
            No::Name => ("bad-name", text!("a name is 1 to {NAME_CHARS} visible characters", "名字须是 1 到 {NAME_CHARS} 个可见字符")),
            No::FreeSeat => ("seat-taken", text!("that seat isn't free", "这个座位不是空的")),
            No::SecondSeat => ("seated", text!("you have a seat already", "你已经有座位了")),
            No::Seat => ("not-seated", text!("take a seat first", "请先入座")),
            No::PartInRound => ("not-in-round", text!("you play from the next round", "你从下一局开始")),
            No::DealInRound => ("round-in-progress", text!("the round isn't over", "这一局还没结束")),
            No::ReviewInRound => ("round-in-progress", text!("the review comes after the round", "打完这一局才能复盘")),
            No::OpenHands => ("no-open-hands", text!("these rules have no open hands", "这种玩法不能明牌")),
            No::SecondQuestion => ("thinking", text!("still working on your last question", "还在算你的上一个问题")),
            No::Storage => ("storage", text!("the server can't read or save this table", "服务器无法读写这张牌桌")),
        };
        Refusal { code, text }
    }
}
