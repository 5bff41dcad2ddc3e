// WebTest.java
import org.springframework.test.web.reactive.server.WebTestClient;
import org.springframework.test.web.servlet.*;
class WebTest {
    MockMvc mvc;
    WebTestClient client;
    @Test void mockMvc() { mvc.perform(get("/")).andExpect(status().isOk()); }
    @Test void matcher(ResultMatcher matcher) { matcher.match(result()); }
    @Test void webClient() { client.get().exchange().expectStatus().isOk(); }
    @Test void onlyPerforms() { mvc.perform(get("/")).andDo(print()).andReturn(); } // !
    @Test void onlyExchanges() { client.get().exchange(); } // !
}
// RestTest.java
import static io.restassured.RestAssured.*;
class RestTest {
    @Test void status() { get("/").then().statusCode(200); }
    @Test void body() { given().get("/").then().log().all().body("id", is(1)); }
    @Test void onlySends() { given().body("{}").header("a", "b").post("/"); } // !
    @Test void onlyReads() { get("/").then().extract().body(); } // !
    @Test void readsStatus() { int status = get("/").statusCode(); } // !
}
// NoImportsTest.java
class NoImportsTest {
    @Test void restAssured() { given().when().get("/").then().statusCode(200); }
    @Test void awaitility() { await().atMost(limit).until(() -> ready()); }
    @Test void bdd() { then(name()).isEmpty(); }
    @Test void mockMvc() { mvc.perform(get("/")).andExpect(status().isOk()); }
    @Test void latch() { done.await(); } // !
    @Test void publisher() { first().then(second()).block(); } // !
}
// WaitingTest.java
import io.reactivex.rxjava3.core.Single;
import org.awaitility.Awaitility;
import org.openqa.selenium.support.ui.WebDriverWait;
import reactor.test.StepVerifier;
class WaitingTest {
    @Test void awaitility() { Awaitility.await().until(() -> ready()); }
    @Test void selenium() { new WebDriverWait(driver, limit).until(titleIs("Home")); }
    @Test void reactor() { StepVerifier.create(names()).expectNext("a").verifyComplete(); }
    @Test void rx() { Single.just(1).test().assertValue(1); }
    @Test void onlySubscribes() { Single.just(1).test(); } // !
}
// ScreenTest.java
import static androidx.test.espresso.Espresso.onView;
import static androidx.test.espresso.intent.Intents.*;
import static com.codeborne.selenide.Selenide.$;
class ScreenTest {
    @Test void espresso() { onView(title).check(matches(isDisplayed())); }
    @Test void intent() { intended(hasAction("send")); }
    @Test void selenide() { $("h1").shouldBe(visible); }
    @Test void onlyClicks() { onView(title).perform(click()); $("a").click(); } // !
}
// ContractTest.java
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import com.google.common.testing.*;
import nl.jqno.equalsverifier.EqualsVerifier;
import org.approvaltests.Approvals;
class ContractTest {
    @Test void archUnit() { classes().should().bePublic().check(imported); }
    @Test void onlyDescribes() { classes().should().bePublic(); } // !
    @Test void equalsVerifier() { EqualsVerifier.forClass(Coin.class).verify(); }
    @Test void equalsTester() { new EqualsTester().addEqualityGroup(coin).testEquals(); }
    @Test void nullTester() { new NullPointerTester().testConstructors(Coin.class, PACKAGE); }
    @Test void serializable() { SerializableTester.reserializeAndAssert(coin); }
    @Test void onlyCopies() { SerializableTester.reserialize(coin); } // !
    @Test void approval() { Approvals.verify(coin); }
}
// MoreLibrariesTest.java
import static org.approvej.ApprovalBuilder.approve;
import static org.awaitility.Awaitility.*;
import io.vertx.junit5.VertxTestContext;
import org.assertj.core.api.SoftAssertions;
import org.meanbean.test.BeanTester;
import org.postlib.EnvelopeAssert;
import org.springframework.test.web.servlet.client.RestTestClient;
class MoreLibrariesTest {
    @Test void approveJ() { approve(menu).byFile(); }
    @Test void awaitility() { given().ignoreExceptions().await().until(() -> ready()); }
    @Test void vertx(VertxTestContext context) { start().onComplete(context.succeedingThenComplete()); }
    @Test void oldVertx(io.vertx.ext.unit.TestContext context) { start(context.asyncAssertSuccess()); }
    @Test void bean() { new BeanTester().testBean(Coin.class); }
    @Test void customAssert() { new EnvelopeAssert(letter).hasStamp(); }
    @Test void restClient(RestTestClient client) { client.get().exchangeSuccessfully(); }
    @Test void collectsNothing() { SoftAssertions softly = new SoftAssertions(); softly.assertAll(); } // !
}
