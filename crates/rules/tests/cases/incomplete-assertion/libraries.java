// StubbingTest.java
import static org.mockito.BDDMockito.*;

class StubbingTest {
    @Test void unfinished() {
        when(till.total()); // !error
        given(till.total()); // !error
        doThrow(new IllegalStateException()).when(till); // !error
        lenient().doNothing().when(till); // !error
    }

    @Test void finished() {
        var stubbing = when(till.total());
        stubbing.thenReturn(1);
        doNothing().when(till);
        till.open();
        org.powermock.api.mockito.PowerMockito.doNothing().when(till, "open");
    }

    @Test void asArgument() {
        payment.thenRunAsync(task, verify(executor)); // !warning
        method.invoke(verify(till), arguments);
        open(verify(till));
    }
}
// WebTest.java
import static org.springframework.test.web.servlet.result.MockMvcResultMatchers.*;

import org.springframework.test.web.reactive.server.WebTestClient;
import org.springframework.test.web.servlet.MockMvc;
import org.springframework.test.web.servlet.assertj.MockMvcTester;

class WebTest {
    WebTestClient client;
    MockMvc mvc;
    MockMvcTester tester;

    @Test void unfinished() {
        client.get().exchange().expectStatus(); // !error
        client.get().exchange().expectStatus().isOk().expectBody().jsonPath("$.name", "Ann"); // !error
        tester.get().uri("/").assertThat(); // !error
        jsonPath("$.name").value("Ann"); // !error
    }

    @Test void finished() {
        client.get().exchange().expectStatus().isOk().expectBody();
        client.get().exchange().expectBody().jsonPath("$.name").isEqualTo("Ann");
        tester.get().uri("/").assertThat().hasStatusOk();
        mvc.perform(request).andExpect(jsonPath("$.name").value("Ann"));
        status().isOk().match(result);
    }
}
// CheckersTest.java
import static androidx.test.espresso.Espresso.onView;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static org.approvej.ApprovalBuilder.approve;
import static org.awaitility.Awaitility.await;

import com.google.common.testing.EqualsTester;
import nl.jqno.equalsverifier.EqualsVerifier;

class CheckersTest {
    static final ArchRule RULE = classes().should().bePublic();

    @Test void unfinished() {
        await().atMost(limit); // !error
        onView(title); // !error
        classes().should().bePublic(); // !error
        approve(menu).named("lunch"); // !error
        EqualsVerifier.simple().forClass(Coin.class); // !error
        EqualsTester tester = new EqualsTester(); // !error
        tester.addEqualityGroup(coin);
    }

    @Test void finished() {
        await().atMost(limit).until(till::isOpen);
        onView(title).perform(click());
        approve(menu).byFile();
        EqualsTester tester = new EqualsTester(), filled = new EqualsTester();
        tester.addEqualityGroup(coin).testEquals();
        run(filled);
    }
}
