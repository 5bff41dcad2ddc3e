//! Messages on standard input and output. The library's own transport ends at the first one that is not valid JSON.

use std::io::{self, stdin, stdout};
use std::thread::{self, JoinHandle};

use lsp_server::{Connection, Message};

use crate::editor::error_message;

pub struct Transport([JoinHandle<io::Result<()>>; 2]);

impl Transport {
    pub fn open() -> (Connection, Self) {
        let (connection, Connection { sender: incoming, receiver: outgoing }) = Connection::memory();
        let to_editor = connection.sender.clone();
        let reader = thread::spawn(move || {
            read_all(|message| _ = incoming.send(message), |complaint| _ = to_editor.send(complaint))
        });
        let writer = thread::spawn(move || outgoing.iter().try_for_each(|message| message.write(&mut stdout().lock())));
        (connection, Self([reader, writer]))
    }

    /// Waits for the input to end, and for the output of a connection that has been dropped.
    pub fn close(self) -> io::Result<()> {
        self.0.into_iter().try_for_each(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }
}

fn read_all(deliver: impl Fn(Message), complain: impl Fn(Message)) -> io::Result<()> {
    loop {
        match Message::read(&mut stdin().lock()) {
            Ok(Some(Message::Notification(notification))) if notification.method == "exit" => return Ok(()),
            Ok(None) => return Ok(()),
            Ok(Some(message)) => deliver(message),
            Err(error) => {
                let cause = fault_in_body(&error).ok_or(error)?;
                complain(error_message(&format!("a message from the editor was passed over: {cause}")));
            }
        }
    }
}

/// `None` for any other fault, after which nobody can tell where the next message starts.
fn fault_in_body(error: &io::Error) -> Option<String> {
    if error.get_ref()?.is::<std::string::FromUtf8Error>() {
        return Some(error.to_string());
    }
    // The library marks bad JSON only by these words, and goes on to quote the whole message.
    let text = error.to_string();
    Some(text.strip_prefix("malformed LSP payload `")?.split_once("`: ")?.0.into())
}
