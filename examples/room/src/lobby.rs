//! All the rooms. One that nobody is in is only a file; one that somebody is in has a thread of its own.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use fs4::{FileExt, TryLockError};
use paizhuo_cards::UnknownName;
use tokio::runtime::Handle;

use crate::games::{GAMES, Game};
use crate::protocol::{Answer, NewRoom};
use crate::refusal::{No, Refusal};
use crate::room::{Mail, Pace};
use crate::secret::Key;
use crate::{journal, limits};

const SWEEP_EVERY: Duration = Duration::from_secs(60);

pub(crate) struct Lobby {
    folder: PathBuf,
    rooms: Mutex<HashMap<Key, Listed>>,
    pace: Pace,
    runtime: Handle,
    /// Keeps a second server out of the folder.
    _lock: File,
}

struct Listed {
    game: &'static Game,
    mailbox: Option<Sender<Mail>>,
}

impl Lobby {
    /// Lists the rooms in a folder, and from then on deletes the idle ones.
    pub(crate) fn open(folder: &Path, pace: Pace) -> io::Result<Arc<Lobby>> {
        fs::create_dir_all(folder)?;
        let lock = File::options()
            .append(true)
            .create(true)
            .open(folder.join(".lock"))?;
        FileExt::try_lock(&lock).map_err(|error| match error {
            TryLockError::WouldBlock => io::Error::other("another server is using this folder"),
            TryLockError::Error(error) => error,
        })?;
        let mut rooms = HashMap::new();
        for entry in fs::read_dir(folder)? {
            let name = entry?.file_name().to_string_lossy().into_owned();
            if name.starts_with(journal::UNFINISHED) {
                fs::remove_file(folder.join(name))?;
            } else if let Some((key, game)) = room_in_file(&name) {
                rooms.insert(
                    key,
                    Listed {
                        game,
                        mailbox: None,
                    },
                );
            }
        }
        let lobby = Arc::new(Lobby {
            folder: folder.to_owned(),
            rooms: Mutex::new(rooms),
            pace,
            runtime: Handle::current(),
            _lock: lock,
        });
        let sweeper = Arc::clone(&lobby);
        thread::Builder::new().spawn(move || {
            loop {
                sweeper.sweep();
                thread::sleep(SWEEP_EVERY.min(pace.expiry));
            }
        })?;
        Ok(lobby)
    }

    /// Writes a new room's file, which blocks.
    pub(crate) fn create(&self, new: &NewRoom) -> Result<Answer, Refusal> {
        let game = UnknownName::look_up(&new.game, &GAMES.each_ref(), |game| game.name)
            .map_err(Refusal::of)?;
        let room = Key::new();
        match self.rooms() {
            rooms if rooms.len() >= limits::ROOMS => return Err(No::MoreRooms.into()),
            mut rooms => rooms.insert(
                room,
                Listed {
                    game,
                    mailbox: None,
                },
            ),
        };
        let token = (game.create)(new, &self.path(room, game));
        let token = token.inspect_err(|_| drop(self.rooms().remove(&room)))?;
        Ok(Answer::Seated { room, token })
    }

    /// Hands a room its first mail from a socket, waking it if need be, and returns where to send the rest.
    pub(crate) fn deliver(self: &Arc<Self>, room: Key, mail: Mail) -> Result<Sender<Mail>, No> {
        let mut rooms = self.rooms();
        let listed = rooms.get_mut(&room).ok_or(No::SuchRoom)?;
        let mailbox = match &listed.mailbox {
            Some(mailbox) => mailbox.clone(),
            None => self.wake(room, listed.game).map_err(|_| No::MoreRooms)?,
        };
        listed.mailbox = mailbox.send(mail).is_ok().then(|| mailbox.clone());
        Ok(mailbox)
    }

    fn wake(self: &Arc<Self>, key: Key, game: &'static Game) -> io::Result<Sender<Mail>> {
        let (mailbox, inbox) = mpsc::channel();
        let lease = Lease {
            key,
            path: self.path(key, game),
            pace: self.pace,
            runtime: self.runtime.clone(),
            mailbox: mailbox.clone(),
            inbox,
            lobby: Arc::clone(self),
        };
        thread::Builder::new().spawn(move || {
            if let Err(error) = (game.run)(&lease) {
                eprintln!("{}: {error}", lease.path.display());
                // The next to come wakes the room as its file has it.
                set_asleep(&mut lease.lobby.rooms(), key);
                lease
                    .inbox
                    .try_iter()
                    .for_each(|mail| mail.refuse(No::Storage));
            }
        })?;
        Ok(mailbox)
    }

    fn sweep(&self) {
        let listed: Vec<_> = (self.rooms().iter())
            .map(|(&key, listed)| (key, listed.game))
            .collect();
        for (key, game) in listed {
            let path = self.path(key, game);
            let changed = fs::metadata(&path).and_then(|file| file.modified());
            if !changed.is_ok_and(|time| time.elapsed().is_ok_and(|idle| idle > self.pace.expiry)) {
                continue;
            }
            let mut rooms = self.rooms();
            if let Some(mailbox) = rooms.get(&key).and_then(|listed| listed.mailbox.as_ref())
                && mailbox.send(Mail::Expire).is_ok()
            {
                continue;
            }
            rooms.remove(&key);
            drop(rooms);
            remove(&path);
        }
    }

    fn path(&self, key: Key, game: &Game) -> PathBuf {
        self.folder.join(file_name(key, game))
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<Key, Listed>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn set_asleep(rooms: &mut HashMap<Key, Listed>, key: Key) {
    rooms.entry(key).and_modify(|listed| listed.mailbox = None);
}

fn remove(path: &Path) {
    if let Err(error) = fs::remove_file(path) {
        eprintln!("{}: {error}", path.display());
    }
}

fn file_name(key: Key, game: &Game) -> String {
    format!("{key}.{}.jsonl", game.name)
}

/// Any file that isn't named just as a room's is left alone.
fn room_in_file(name: &str) -> Option<(Key, &'static Game)> {
    let key = Key::read(name.split_once('.')?.0).ok()?;
    Some((key, GAMES.iter().find(|game| file_name(key, game) == name)?))
}

/// What a room's thread is lent while it is awake.
pub(crate) struct Lease {
    pub(crate) key: Key,
    pub(crate) path: PathBuf,
    pub(crate) pace: Pace,
    pub(crate) runtime: Handle,
    pub(crate) mailbox: Sender<Mail>,
    pub(crate) inbox: Receiver<Mail>,
    lobby: Arc<Lobby>,
}

impl Lease {
    /// The next mail. If there is none the room is asleep from now on, and its thread must end.
    pub(crate) fn mail_or_sleep(&self) -> Option<Mail> {
        // Under the lock, so that nobody enters in between.
        let mut rooms = self.lobby.rooms();
        let mail = self.inbox.try_recv().ok();
        if mail.is_none() {
            set_asleep(&mut rooms, self.key);
        }
        mail
    }

    /// Deletes the room.
    pub(crate) fn end(&self) {
        self.lobby.rooms().remove(&self.key);
        remove(&self.path);
    }
}
