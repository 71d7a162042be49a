//! Small edits that may make a program right.
