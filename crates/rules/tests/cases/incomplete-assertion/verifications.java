import static org.mockito.BDDMockito.then;
import static org.mockito.Mockito.*;

import org.junit.jupiter.api.Test;
import org.mockito.InOrder;
import reactor.test.StepVerifier;

class SampleTest {
    @Test
    void mocks() {
        verify(till); // !
        verify(till, times(2)); // !
        then(till).should(); // !
        InOrder order = inOrder(till);
        order.verify(till); // !
        verify(till).open();
        then(till).should().open();
        then(till).shouldHaveNoInteractions();
        verifyNoInteractions(till);
        verify(till);
        till.open();
    }

    @Test
    void staticMocks(org.mockito.MockedStatic.Verification opening) {
        var clock = mockStatic(Clock.class);
        InOrder order = inOrder(Clock.class);
        clock.verify(Clock::systemUTC);
        order.verify(clock, Clock::systemUTC);
        order.verify(clock, () -> Clock.system(zone), times(2));
        order.verify(clock, opening);
    }

    @Test
    void subscribesOnly() {
        StepVerifier.create(prices).expectComplete().verifyLater(); // !
    }

    @Test
    void stubsByReflection() throws Exception {
        doReturn(1).when(till);
        total.invoke(till);
        doReturn(1).when(till); // !
        total.invoke(cart);
    }

    @Test
    void steps() {
        StepVerifier.create(prices).expectNext(1).expectComplete(); // !
        prices.as(StepVerifier::create).expectNext(1); // !
        StepVerifier.create(prices).expectComplete().verifyLater(); // !info
        prices.as(StepVerifier::create).expectNext(1).verifyComplete();
        StepVerifier.create(prices).expectComplete().verify();
        var stored = StepVerifier.create(prices).expectComplete();
        stored.verify();
    }
}
// TwoVerifiesTest.java
import static org.mockito.Mockito.*;
import static com.github.tomakehurst.wiremock.client.WireMock.*;

class TwoVerifiesTest {
    @org.junit.jupiter.api.Test
    void wireMock() {
        verify(getRequestedFor(urlEqualTo("/cart")));
    }
}
// InheritedVerifyTest.java
import static org.mockito.Mockito.*;

class InheritedVerifyTest extends Unseen {
    @org.junit.jupiter.api.Test
    void mayBeTheBaseClasses() {
        verify(receipt);
    }
}
// EasyTest.java
import static org.easymock.EasyMock.verify;

class EasyTest {
    @org.junit.jupiter.api.Test
    void easyMock() {
        verify(till);
    }
}
