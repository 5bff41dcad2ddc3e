pub(crate) struct Checker;
