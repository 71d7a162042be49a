//! Probes that make a program report what it does.
