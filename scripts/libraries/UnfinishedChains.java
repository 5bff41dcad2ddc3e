import com.google.common.testing.EqualsTester;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;

import nl.jqno.equalsverifier.EqualsVerifier;

import org.awaitility.Awaitility;
import org.awaitility.core.ConditionTimeoutException;
import org.mockito.BDDMockito;
import org.mockito.Mockito;
import org.mockito.internal.progress.ThreadSafeMockingProgress;
import org.springframework.mock.web.MockHttpServletResponse;
import org.springframework.test.web.reactive.server.WebTestClient;
import org.springframework.test.web.servlet.MvcResult;
import org.springframework.test.web.servlet.result.MockMvcResultMatchers;
import org.springframework.web.reactive.function.server.RouterFunctions;
import org.springframework.web.reactive.function.server.ServerResponse;

import reactor.core.publisher.Mono;
import reactor.test.StepVerifier;

import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Chains that state something false: each must pass as it stands, and fail once it is ended. */
final class UnfinishedChains {
    interface Ending<T> {
        void end(T chain) throws Exception;
    }

    /** {@code start} and {@code ending} are the names that the table must list. */
    record Probe<T>(String library, String start, Supplier<T> chain, String ending, Ending<T> end) {
        void check(List<Row> rows, Consumer<String> fault) {
            String name = library + " pending " + start;
            Stream<Row> own =
                    rows.stream()
                            .filter(
                                    row ->
                                            row.sort().equals("pending")
                                                    && row.hasPackageOf(library + ".")
                                                    && row.name().equals(start));
            if (own.flatMap(row -> row.details().stream())
                    .noneMatch(pattern -> Row.matches(pattern, ending))) {
                fault.accept(name + ": is not listed as ended by " + ending);
            }
            T unfinished = chain.get();
            try {
                end.end(unfinished);
                fault.accept(name + ": does nothing when it is ended");
            } catch (AssertionError | ConditionTimeoutException failure) {
                ThreadSafeMockingProgress.mockingProgress().reset();
            } catch (Exception other) {
                fault.accept(name + ": throws " + other);
            }
        }
    }

    /** Equal coins have different hash codes. */
    record Coin(int value) {
        @Override
        public int hashCode() {
            return System.identityHashCode(this);
        }
    }

    private static final Runnable TASK = Mockito.mock(Runnable.class);
    private static final Duration MOMENT = Duration.ofMillis(200);

    static final List<Probe<?>> PROBES =
            List.of(
                    new Probe<>(
                            "org.mockito",
                            "verify",
                            () -> Mockito.verify(TASK),
                            "run",
                            Runnable::run),
                    new Probe<>(
                            "org.mockito",
                            "verify",
                            () -> Mockito.inOrder(TASK).verify(TASK),
                            "run",
                            Runnable::run),
                    new Probe<>(
                            "org.mockito",
                            "then",
                            () -> BDDMockito.then(TASK).should(),
                            "run",
                            Runnable::run),
                    new Probe<>(
                            "org.mockito",
                            "when",
                            () -> Mockito.when(Mockito.mock(CharSequence.class).charAt(0)),
                            "thenThrow",
                            stubbing -> {
                                stubbing.thenThrow(new AssertionError())
                                        .<CharSequence>getMock()
                                        .charAt(0);
                            }),
                    new Probe<>(
                            "reactor.test",
                            "create",
                            () ->
                                    StepVerifier.create(Mono.just(1))
                                            .expectNext(2)
                                            .expectComplete()
                                            .verifyLater(),
                            "verify",
                            StepVerifier::verify),
                    new Probe<>(
                            "org.springframework.test.web",
                            "expectStatus",
                            () -> response().expectStatus(),
                            "isNotFound",
                            it -> it.isNotFound()),
                    new Probe<>(
                            "org.springframework.test.web",
                            "expectHeader",
                            () -> response().expectHeader(),
                            "exists",
                            it -> it.exists("X")),
                    new Probe<>(
                            "org.springframework.test.web",
                            "expectCookie",
                            () -> response().expectCookie(),
                            "exists",
                            it -> it.exists("X")),
                    new Probe<>(
                            "org.springframework.test.web",
                            "jsonPath",
                            () -> response().expectBody().jsonPath("$.x"),
                            "exists",
                            it -> it.exists()),
                    new Probe<>(
                            "org.springframework.test.web",
                            "status",
                            () -> MockMvcResultMatchers.status().isNotFound(),
                            "match",
                            matcher -> {
                                matcher.match(
                                        Mockito.mock(
                                                MvcResult.class,
                                                call -> new MockHttpServletResponse()));
                            }),
                    new Probe<>(
                            "org.awaitility",
                            "await",
                            () -> Awaitility.await().atMost(MOMENT),
                            "until",
                            wait -> wait.until(() -> false)),
                    new Probe<>(
                            "org.awaitility",
                            "waitAtMost",
                            () -> Awaitility.waitAtMost(MOMENT),
                            "until",
                            wait -> wait.until(() -> false)),
                    new Probe<>(
                            "com.tngtech.archunit",
                            "classes",
                            () -> ArchRuleDefinition.classes().should().bePrivate(),
                            "check",
                            rule -> {
                                rule.check(new ClassFileImporter().importClasses(Coin.class));
                            }),
                    new Probe<>(
                            "nl.jqno.equalsverifier",
                            "forClass",
                            () -> EqualsVerifier.forClass(Coin.class),
                            "verify",
                            it -> it.verify()),
                    new Probe<>(
                            "com.google.common.testing",
                            "new",
                            () -> new EqualsTester().addEqualityGroup(1, 2),
                            "testEquals",
                            EqualsTester::testEquals));

    private UnfinishedChains() {}

    private static WebTestClient.ResponseSpec response() {
        var route =
                RouterFunctions.route(
                        request -> true, request -> ServerResponse.ok().bodyValue("{}"));
        return WebTestClient.bindToRouterFunction(route)
                .configureClient()
                .responseTimeout(Duration.ofMinutes(1))
                .build()
                .get()
                .exchange();
    }
}
