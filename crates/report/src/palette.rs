use anstyle::{AnsiColor, Style};
use testsniff_rules::Severity;

/// The styles of terminal output. Without colour, each writes nothing.
#[derive(Clone, Copy)]
pub(crate) struct Palette {
    pub colour: bool,
}

impl Palette {
    pub fn strong(self) -> Style {
        self.if_coloured(Style::new().bold())
    }

    pub fn faint(self) -> Style {
        self.if_coloured(Style::new().dimmed())
    }

    pub fn severity(self, severity: Severity) -> Style {
        let colour = match severity {
            Severity::Info => AnsiColor::Cyan,
            Severity::Warning => AnsiColor::Yellow,
            Severity::Error => AnsiColor::Red,
        };
        self.if_coloured(colour.on_default().bold())
    }

    fn if_coloured(self, style: Style) -> Style {
        if self.colour { style } else { Style::new() }
    }
}
