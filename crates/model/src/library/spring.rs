//! Spring's test support.

use super::{Entry, Library, Marker, Meaning, MockKind, Names};

/// MockMvc, `WebTestClient`, `RestTestClient` and `MockRestServiceServer`.
pub(super) static SPRING_WEB: Library = Library {
    packages: &["org.springframework.test.web", "org.springframework.test.util", "org.springframework.ws.test"],
    entries: &[
        Entry::new(&["*"], &["andExpect", "andExpectAll"], Meaning::Check).well_known(),
        Entry::new(
            &["*"],
            &["expectStatus", "expectHeader", "expectCookie", "expectBody*", "expectAll"],
            Meaning::Check,
        ),
        Entry::new(&["ResultMatcher"], &["match"], Meaning::Check),
        Entry::new(&["*"], &["match", "expect", "verify", "assert*", "fail"], Meaning::Check),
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
