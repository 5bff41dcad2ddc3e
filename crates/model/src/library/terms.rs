//! The terms in which the tables speak to the rules.

/// The framework that is meant to run a test or fixture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Framework {
    JUnit3,
    JUnit4,
    /// JUnit 5 and 6.
    Jupiter,
    Jqwik,
    TestNg,
}

impl Framework {
    pub fn name(self) -> &'static str {
        match self {
            Self::JUnit3 => "JUnit 3",
            Self::JUnit4 => "JUnit 4",
            Self::Jupiter => "JUnit Jupiter",
            Self::Jqwik => "jqwik",
            Self::TestNg => "TestNG",
        }
    }
}

/// When a fixture or tear-down method runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    BeforeEach,
    BeforeAll,
    AfterEach,
    AfterAll,
}

impl Phase {
    pub fn is_set_up(self) -> bool {
        matches!(self, Self::BeforeEach | Self::BeforeAll)
    }

    pub fn is_per_class(self) -> bool {
        matches!(self, Self::BeforeAll | Self::AfterAll)
    }
}

/// Whose assertion it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AssertionLibrary {
    /// JUnit 3 and 4, and TestNG's `AssertJUnit`.
    JUnit,
    Jupiter,
    TestNg,
    Hamcrest,
    AssertJ,
    Fest,
    Truth,
    KotlinTest,
    /// And Kluent.
    Kotest,
    AssertK,
    Strikt,
    /// Spring's `AssertionErrors`.
    Spring,
    /// Java's `assert` statement.
    Java,
    /// A well-known name that no import accounts for.
    Unknown,
}

/// What an assertion states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Equal,
    NotEqual,
    True,
    False,
    Null,
    NotNull,
    /// The code in its lambda throws.
    Throws,
    /// `fail`.
    Unreachable,
    /// `assertAll`.
    Group,
    Other,
}

/// What sort of test double a mock is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MockKind {
    /// It reaches other code only if the test, or `@InjectMocks`, hands it over.
    Plain,
    /// It runs real code unless it is stubbed.
    Spy,
    /// It replaces a class's static methods or constructors until it is closed.
    Static,
    /// Its library or a container puts it in place, and takes it away.
    Injected,
}

/// What a mocking library's call is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It says what a call answers.
    Stub,
    /// It stubs a call that a later verification holds the code to.
    Expect,
    /// It fails the test unless the calls are as it says.
    Verify,
    /// It resets, replays or orders mocks.
    Control,
}
