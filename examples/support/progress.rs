//! Progress of long runs.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar on standard error that shows only on a terminal, and clears itself when dropped. Threads may share it.
pub fn progress_bar(steps: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{bar:40.cyan/blue} {percent:>3}% {elapsed_precise} {msg}")
            .expect("the template is well formed");
    ProgressBar::new(steps)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear)
}
