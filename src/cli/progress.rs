use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

/// It is in ASCII, and its clock runs from the start, as a proof reports nothing for a long time.
pub fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{elapsed_precise} [{wide_bar}] {pos}/{len}");
    let style = style.expect("the template is valid").progress_chars("#-");
    let bar = ProgressBar::no_length().with_style(style);
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}
