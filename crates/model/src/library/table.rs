//! The form of the library tables.

use super::{AssertionLibrary, Claim, Framework, MockKind, Names, Phase, Purpose};

/// What an annotation means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Test,
    /// A test that returns further tests.
    TestFactory,
    Lifecycle(Phase),
    /// Another method that the framework calls, such as a data provider.
    Configuration,
    Disabled,
    Nested,
    Runner,
    Extension,
    /// A field that takes part in running tests: a rule or a registered extension.
    Rule,
    Suite,
    Lifetime,
    /// Without a value, it finds a test's data by the test's name.
    NamedData,
    DisplayName,
    Mock(MockKind),
    InjectMocks,
    TempDir,
    SpringContext,
}

/// Stands for a constructor among the methods of a table. No method can have this name.
pub const CONSTRUCTOR: &str = "new";

/// What a call means.
#[derive(Clone, Copy, Debug)]
pub enum Meaning {
    /// A one-call assertion such as `assertEquals`.
    Classic(&'static Dialect),
    /// Hamcrest's `assertThat(actual, matcher)`.
    Matcher,
    /// The first call of a fluent assertion.
    Chain(&'static Fluent),
    /// A further call on a fluent assertion that was stored or returned.
    ChainContinued(&'static Fluent),
    /// Any other statement of an expected outcome.
    Check,
    /// A check that does nothing until a further call completes it.
    Pending(&'static Pending),
    /// The start of a chain that is no check yet, and does nothing until a further call completes it.
    Lazy(&'static Pending),
    /// It makes the soft assertions on its receiver count.
    CollectSoftly,
    Assumption,
    MakeMock(MockKind),
    /// It stubs, verifies or resets mocks.
    Mocking(&'static Mocking),
    /// It stands for an argument in a stubbing or a verification.
    ArgumentMatcher,
    /// No check, whatever its name suggests.
    Inert,
}

impl Meaning {
    pub fn is_assertion(self) -> bool {
        matches!(self, Self::Classic(_) | Self::Matcher | Self::Chain(_) | Self::ChainContinued(_))
    }

    /// Whether it states an expected outcome.
    pub fn is_check(self) -> bool {
        self.is_assertion()
            || matches!(self, Self::Check | Self::Pending(_) | Self::CollectSoftly)
            || self.purpose() == Some(Purpose::Verify)
    }

    /// What it does with a mock.
    pub fn purpose(self) -> Option<Purpose> {
        match self {
            Self::Mocking(mocking) => Some(mocking.purpose),
            _ => None,
        }
    }

    /// How it is completed, if it does nothing by itself.
    pub fn pending(self) -> Option<&'static Pending> {
        match self {
            Self::Pending(pending) | Self::Lazy(pending) => Some(pending),
            Self::Mocking(mocking) => mocking.pending,
            _ => None,
        }
    }
}

/// How the one-call assertions of a library order their arguments.
#[derive(Debug)]
pub struct Dialect {
    pub library: AssertionLibrary,
    pub message_first: bool,
    pub expected_first: bool,
}

/// A family of one-call assertions.
pub struct Shape {
    pub methods: Names,
    pub claim: Claim,
    /// How many arguments it has besides a message and a tolerance.
    pub operands: usize,
    pub takes_tolerance: bool,
}

/// The calls of a library's fluent assertions. Any call that is not listed checks something.
#[derive(Debug)]
pub struct Fluent {
    pub library: AssertionLibrary,
    /// Names of the types that a chain passes through.
    pub types: Names,
    /// Calls whose argument is the actual value.
    pub subjects: Names,
    pub messages: Names,
    /// Calls that only prepare a comparison, besides `subjects` and `messages`.
    pub preparations: Names,
    /// Calls that check something although a pattern above matches them.
    pub checks: Names,
    pub claims: &'static [(Names, Claim)],
    /// Calls that make a tolerance out of a number.
    pub tolerances: Names,
    /// Types that keep failures until they are collected.
    pub soft_types: Names,
}

/// How a check or stubbing that does nothing by itself is completed.
#[derive(Debug)]
pub struct Pending {
    /// The calls that complete it, unless they are among the `preparations`.
    pub endings: Names,
    pub preparations: Names,
    /// What to do, for a message.
    pub advice: &'static str,
}

impl Pending {
    pub const fn new(endings: &'static [&'static str], advice: &'static str) -> Self {
        Self { endings: Names(endings), preparations: Names::NONE, advice }
    }
}

/// How a mocking library's call is read.
#[derive(Debug)]
pub struct Mocking {
    pub purpose: Purpose,
    pub form: Form,
    /// Set if it does nothing until a further call completes it.
    pub pending: Option<&'static Pending>,
}

impl Mocking {
    pub const fn new(purpose: Purpose, form: Form) -> Self {
        Self { purpose, form, pending: None }
    }

    pub const fn completed_by(self, pending: &'static Pending) -> Self {
        Self { pending: Some(pending), ..self }
    }
}

/// Where a mocking library's call is told of the call on the mock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// `when(mock.call())`
    Argument,
    /// `verify(mock).call()`
    Chained,
    /// `every { mock.call() }`, or `new Expectations() {{ mock.call(); }}`
    Block,
    /// `verifyNoInteractions(mock)`: it takes mocks, and no call.
    Whole,
}

/// Methods with one meaning.
pub struct Entry {
    /// The simple names of their classes. `*` also matches the unnamed types in the middle of a library's chain.
    pub owners: Names,
    pub methods: Names,
    pub meaning: Meaning,
    /// Whether the names alone suffice when a call's origin is unknown.
    pub is_well_known: bool,
}

impl Entry {
    pub const fn new(owners: &'static [&'static str], methods: &'static [&'static str], meaning: Meaning) -> Self {
        Self { owners: Names(owners), methods: Names(methods), meaning, is_well_known: false }
    }

    pub const fn well_known(self) -> Self {
        Self { is_well_known: true, ..self }
    }
}

pub struct Library {
    pub packages: &'static [&'static str],
    /// Whether production code has no reason to import it.
    pub is_for_tests: bool,
    pub framework: Option<Framework>,
    pub annotations: &'static [(Names, Marker)],
    /// The first match wins.
    pub entries: &'static [Entry],
    pub fluent: Option<&'static Fluent>,
    /// Owners, their methods and the type that these return, where an entry needs to know. The first match wins.
    pub results: &'static [(Names, Names, &'static str)],
    /// Well-known methods without parameters that start its chains.
    pub starters: Names,
    /// Classes whose names alone say that they are this library's.
    pub well_known_classes: Names,
}

impl Library {
    pub const EMPTY: Self = Self {
        packages: &[],
        is_for_tests: true,
        framework: None,
        annotations: &[],
        entries: &[],
        fluent: None,
        results: &[],
        starters: Names::NONE,
        well_known_classes: Names::NONE,
    };

    pub fn marker(&self, annotation: &str) -> Option<Marker> {
        self.annotations.iter().find(|(names, _)| names.has(annotation)).map(|&(_, marker)| marker)
    }

    /// The meaning of a method of `owner`.
    pub fn meaning(&self, owner: &str, method: &str) -> Option<Meaning> {
        self.entries
            .iter()
            .find(|entry| entry.methods.has(method) && entry.owners.has(owner))
            .map(|entry| entry.meaning)
    }

    pub fn result_name(&self, owner: &str, method: &str) -> Option<&'static str> {
        self.results
            .iter()
            .find(|(owners, methods, _)| methods.has(method) && owners.has(owner))
            .map(|&(.., name)| name)
    }

    /// Whether a wildcard import of this library is known to bring in the type.
    pub fn declares(&self, name: &str) -> bool {
        let is_owner = |entry: &Entry| entry.owners.patterns != ["*"] && entry.owners.has(name);
        self.marker(name).is_some()
            || self.entries.iter().any(is_owner)
            || self.fluent.is_some_and(|fluent| fluent.types.has(name))
    }
}
