//! What one seat knows during the play, with the seats named by their place from the landlord.

use paizhuo_cards::{Seat, Seats};
use paizhuo_doudizhu::{Hand, Phase, Play, PlayRules, View};

use crate::holding::Holding;

/// A seat's place from the landlord, which decides how it thinks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// The landlord (地主).
    Landlord,
    /// The peasant who plays just after the landlord (地主下家).
    After,
    /// The peasant across from the landlord, at four players (地主对家).
    Opposite,
    /// The peasant who plays just before the landlord (地主上家).
    Before,
}

impl Role {
    /// The role of a seat, once there is a landlord. The one peasant of a two-handed endgame is [`Role::Before`].
    pub fn of(view: &View, seat: Seat) -> Option<Self> {
        view.side(seat)?;
        let seats = view.seat_count();
        let place = (seat.number() + seats - view.landlord()?.number()) % seats;
        Self::in_playing_order(seats)
            .get(usize::from(place))
            .copied()
    }

    const fn in_playing_order(seats: u8) -> &'static [Self] {
        match seats {
            2 => &[Self::Landlord, Self::Before],
            4 => &[Self::Landlord, Self::After, Self::Opposite, Self::Before],
            _ => &[Self::Landlord, Self::After, Self::Before],
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Situation {
    /// Without bombs, once the seat's quota is used up.
    pub(super) rules: PlayRules,
    pub(super) seats: u8,
    pub(super) role: Role,
    pub(super) hand: Hand,
    /// How many cards the seat may keep and still win.
    pub(super) spare: u8,
    /// What the other seats may hold between them.
    pub(super) unseen: Hand,
    /// By role.
    pub(super) holdings: [Holding; 4],
    /// The play to beat, and whose it is.
    pub(super) trick: Option<(Play, Role)>,
}

impl Situation {
    /// The viewer's situation, if it is to play.
    pub(super) fn of(view: &View) -> Option<Self> {
        let seat = view
            .seat()
            .filter(|_| view.may_act() && view.phase() == Phase::Playing)?;
        let mut holdings = [Holding::NOBODY; 4];
        for other in Seats::all(view.seat_count()) {
            holdings[Role::of(view, other)? as usize] = Holding::of(view, other);
        }
        let role = Role::of(view, seat)?;
        let own = holdings[role as usize];
        Some(Self {
            rules: own.rules,
            seats: view.seat_count(),
            role,
            spare: (own.size - own.to_go) as u8,
            hand: view.hand(),
            unseen: view.unseen(),
            holdings,
            trick: view
                .trick()
                .and_then(|trick| Some((trick.play, Role::of(view, trick.seat)?))),
        })
    }

    /// The same hand and the same play to beat, after changing places with the seat that has `role`.
    pub(super) fn borrow_seat(mut self, role: Role) -> Option<Self> {
        self.roles().find(|&seated| seated == role)?;
        self.holdings.swap(self.role as usize, role as usize);
        if let Some((_, owner)) = self.trick.as_mut().filter(|(_, owner)| *owner == role) {
            *owner = self.role;
        }
        Some(Self { role, ..self })
    }

    pub(super) fn roles(&self) -> impl Iterator<Item = Role> + Clone + use<> {
        Role::in_playing_order(self.seats).iter().copied()
    }

    pub(super) const fn holding(&self, role: Role) -> &Holding {
        &self.holdings[role as usize]
    }

    /// How many cards a role has to play to win.
    pub(super) const fn cards_to_go(&self, role: Role) -> usize {
        self.holding(role).to_go
    }

    pub(super) fn is_partner(&self, role: Role) -> bool {
        role != self.role && role != Role::Landlord && self.role != Role::Landlord
    }

    pub(super) fn opponents(&self) -> impl Iterator<Item = Holding> {
        let is_opponent = |&role: &Role| role != self.role && !self.is_partner(role);
        (self.roles().filter(is_opponent)).map(|role| *self.holding(role))
    }

    /// The cards that the opponents may hold between them: fewer than are unseen, once a hand is open.
    pub(super) fn opposing(&self) -> Hand {
        let pools = self.opponents().map(|opponent| opponent.pool);
        (pools.fold(Hand::EMPTY, Hand::saturating_add)).intersection(self.unseen)
    }

    /// The role that plays next.
    pub(super) fn next(&self) -> Role {
        let mut later = self.roles().skip_while(|&role| role != self.role);
        later.nth(1).unwrap_or(Role::Landlord)
    }

    /// Whether the landlord has yet to answer a play by the partner `owner`.
    pub(super) fn landlord_is_to_come(&self, owner: Role) -> bool {
        (owner as u8) < self.role as u8
    }
}
