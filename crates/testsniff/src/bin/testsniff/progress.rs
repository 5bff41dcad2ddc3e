//! A progress bar that appears only on a terminal, and only once a run has proved long.

use std::sync::Once;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use testsniff_workspace::Progress;

const DELAY: Duration = Duration::from_millis(500);

/// It leaves the screen when it is dropped.
pub struct Bar {
    bar: ProgressBar,
    reveal: Once,
}

impl Bar {
    /// `unit` is what it counts, in the plural.
    pub fn new(unit: &'static str) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} {msg}, {eta} left");
        let bar = ProgressBar::with_draw_target(Some(0), ProgressDrawTarget::hidden())
            .with_style(style.expect("the template is valid"))
            .with_message(unit)
            .with_finish(ProgressFinish::AndClear);
        Self { bar, reveal: Once::new() }
    }

    /// Takes the bar off the screen while `print` writes to it.
    pub fn suspend(&self, print: impl FnOnce()) {
        self.bar.suspend(print);
    }
}

impl Progress for Bar {
    fn expect(&self, more: usize) {
        self.bar.inc_length(more as u64);
    }

    fn advance(&self) {
        if !self.reveal.is_completed() && self.bar.elapsed() > DELAY && !crate::console::is_quiet() {
            self.reveal.call_once(|| self.bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
        self.bar.inc(1);
    }
}
