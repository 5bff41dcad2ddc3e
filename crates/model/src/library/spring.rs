//! Spring's test support.

use super::{ASSERTJ_CHAIN, AssertionLibrary, Dialect, Entry, Library, Marker, Meaning, MockKind, Names, Pending};

static SPRING_DIALECT: Dialect =
    Dialect { library: AssertionLibrary::Spring, message_first: true, expected_first: true };

static CLIENT_STEP: Pending = Pending::new(&["*"], "end it with a check such as `isOk()` or `isEqualTo(..)`");
static RESULT_MATCHER: Pending = Pending::new(&["match"], "pass the matcher to `andExpect(..)`");

/// The types that the chain of a test client passes through.
const CLIENT_STEPS: &[&str] = &["", "*Spec"];

/// MockMvc, `WebTestClient`, `RestTestClient`, `MockRestServiceServer` and `AssertionErrors`.
pub(super) static SPRING_WEB: Library = Library {
    packages: &["org.springframework.test.web", "org.springframework.test.util", "org.springframework.ws.test"],
    entries: &[
        Entry::new(&["AssertionErrors"], &["assert*", "fail"], Meaning::Classic(&SPRING_DIALECT)),
        Entry::new(&["*"], &["andExpect", "andExpectAll"], Meaning::Check).well_known(),
        Entry::new(
            &["MockMvcResultMatchers"],
            &["status", "content", "jsonPath", "xpath", "header", "cookie", "model", "view", "flash", "redirectedUrl*"],
            Meaning::Lazy(&RESULT_MATCHER),
        ),
        Entry::new(
            CLIENT_STEPS,
            &["expectStatus", "expectHeader", "expectCookie", "jsonPath", "xpath"],
            Meaning::Pending(&CLIENT_STEP),
        ),
        Entry::new(CLIENT_STEPS, &["expectBody*", "expectAll", "exchangeSuccessfully"], Meaning::Check),
        Entry::new(&["", "MvcTestResult", "*RequestBuilder"], &["assertThat"], Meaning::Chain(&ASSERTJ_CHAIN)),
        Entry::new(&["ResultMatcher"], &["match"], Meaning::Check),
        Entry::new(&["*"], &["match", "expect", "verify", "assert*"], Meaning::Check),
    ],
    ..Library::EMPTY
};

pub(super) static SPRING_CONTEXT: Library = Library {
    packages: &["org.springframework.boot", "org.springframework.test.context"],
    is_for_tests: false,
    annotations: &[
        (
            Names(&["SpringBootTest", "WebMvcTest", "WebFluxTest", "DataJpaTest", "DataJdbcTest", "DataMongoTest"]),
            Marker::SpringContext,
        ),
        (
            Names(&["ContextConfiguration", "ContextHierarchy", "SpringJUnitConfig", "SpringJUnitWebConfig"]),
            Marker::SpringContext,
        ),
        (Names(&["SpringApplicationConfiguration", "JdbcTest", "JsonTest", "RestClientTest"]), Marker::SpringContext),
        (Names(&["MockBean", "MockitoBean"]), Marker::Mock(MockKind::Injected)),
    ],
    ..Library::EMPTY
};
