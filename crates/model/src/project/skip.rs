use std::any::Any;
use std::fmt;

/// Why a file could not be analysed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skip {
    pub line: Option<u32>,
    pub cause: String,
}

impl Skip {
    pub fn new(cause: impl fmt::Display) -> Self {
        Self { line: None, cause: cause.to_string() }
    }

    pub fn panicked(payload: &(dyn Any + Send)) -> Self {
        let message = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        Self::new(format_args!("a bug in testsniff, please report it: {}", message.unwrap_or("panic")))
    }
}

impl fmt::Display for Skip {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(formatter, "line {line}: {}", self.cause),
            None => formatter.write_str(&self.cause),
        }
    }
}
