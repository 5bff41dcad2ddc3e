//! One queue for the editor's messages and for changes on disk.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};
use std::{mem, thread};

use lsp_server::Message;

/// A file is often written in steps, and a checkout writes many, so changes wait until the disk has been quiet.
const QUIET: Duration = Duration::from_millis(80);
const LONGEST_WAIT: Duration = Duration::from_secs(1);

pub enum Event {
    Message(Message),
    DiskChanged(BTreeSet<PathBuf>),
    Disconnected,
}

pub struct Inbox {
    sender: Sender<Event>,
    receiver: Receiver<Event>,
    changed: BTreeSet<PathBuf>,
    /// When the first and the last of them changed.
    changed_between: Option<(Instant, Instant)>,
}

/// Reports changed paths to the inbox, from any thread.
#[derive(Clone)]
pub struct ChangeSender(Sender<Event>);

impl ChangeSender {
    pub fn send(&self, paths: impl IntoIterator<Item = PathBuf>) {
        self.0.send(Event::DiskChanged(paths.into_iter().collect())).ok();
    }
}

impl Inbox {
    /// `messages` yields one at a time. They are queued here, so that a whole burst can be seen at once.
    pub fn new(messages: impl IntoIterator<Item = Message> + Send + 'static) -> Self {
        let (sender, receiver) = channel();
        let queue = sender.clone();
        thread::spawn(move || {
            messages.into_iter().map(Event::Message).chain([Event::Disconnected]).for_each(|it| _ = queue.send(it));
        });
        Self { sender, receiver, changed: BTreeSet::new(), changed_between: None }
    }

    pub fn change_sender(&self) -> ChangeSender {
        ChangeSender(self.sender.clone())
    }

    /// The next event. Without `may_wait`, `None` if there is none right now.
    pub fn next(&mut self, may_wait: bool) -> Option<Event> {
        loop {
            let due = self.changed_between.map(|(first, last)| (first + LONGEST_WAIT).min(last + QUIET));
            let patience = due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
            if patience.is_zero() {
                self.changed_between = None;
                return Some(Event::DiskChanged(mem::take(&mut self.changed)));
            }
            match self.receiver.recv_timeout(if may_wait { patience } else { Duration::ZERO }) {
                Ok(Event::DiskChanged(paths)) => {
                    let now = Instant::now();
                    self.changed.extend(paths);
                    self.changed_between.get_or_insert((now, now)).1 = now;
                }
                Err(_) if may_wait => {}
                received => return received.ok(),
            }
        }
    }
}
