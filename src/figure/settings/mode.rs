use crate::words::keyword::keywords;

keywords! {
    /// One of the things that the page does, in the order of its tabs.
    enum Mode {
        Search = "search",
        Walkthrough = "walkthrough",
        Play = "play",
        Solutions = "solutions",
        Compare = "compare",
        Check = "check",
    }
}
