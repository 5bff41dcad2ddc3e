// MockitoTest.java
import static org.mockito.BDDMockito.*;
import org.mockito.InOrder;
import org.vendor.Guard;
class MockitoTest {
    Guard guard = mock(Guard.class);
    @Test void verifies() { verify(guard).open(); }
    @Test void bdd() { then(guard).should().open(); }
    @Test void ordered() { InOrder order = inOrder(guard); order.verify(guard).open(); }
    @Test void untouched() { verifyNoInteractions(guard); }
    @Test void stubs() { when(guard.checkPass()).thenReturn(true); } // !
    @Test void stubsVoid() { doNothing().when(guard).checkPass(); } // !
    @Test void stubsInBddStyle() { given(guard.shouldOpen()).willReturn(true); } // !
}
// EasyTest.java
import static org.easymock.EasyMock.*;
class EasyTest {
    @Test void verifies() { expect(door.open()).andReturn(true); replay(door); verify(door); }
    @Test void onlyRecords() { expect(door.open()).andReturn(true); expectLastCall(); replay(door); } // !
}
// EasySupportTest.java
import static org.easymock.EasyMock.expect;
class EasySupportTest extends org.easymock.EasyMockSupport {
    @AfterEach void done() { verifyAll(); }
    @Test void records() { expect(door.open()).andReturn(true); replayAll(); }
    @Test void recordsNothing() { replayAll(); } // !
}
// JMockTest.java
import org.jmock.*;
class JMockTest {
    Mockery context = new Mockery();
    @Test void expects() { context.checking(new Expectations() {{ oneOf(door).open(); }}); }
    @Test void counts() { context.checking(new Expectations() {{ exactly(2).of(door).open(); }}); }
    @Test void allows() { context.checking(new Expectations() {{ allowing(door).open(); }}); } // !
}
// JMockitTest.java
import mockit.*;
class JMockitTest {
    @Test void verifies() { new Verifications() {{ door.open(); }}; }
    @Test void verifiesInOrder() { new VerificationsInOrder() {{ door.open(); }}; }
    @Test void records() { new Expectations() {{ door.open(); }}; }
    @Test void fakes() { new MockUp<Door>() {}; } // !
}
// WireTest.java
import static com.github.tomakehurst.wiremock.client.WireMock.*;
class WireTest {
    @Test void verifies() { verify(getRequestedFor(urlEqualTo("/a"))); }
    @Test void stubs() { stubFor(get("/a").willReturn(ok())); } // !
}
// DriverTest.java
import com.github.restdriver.clientdriver.ClientDriverRule;
public class DriverTest {
    @Rule public ClientDriverRule driver = new ClientDriverRule();
    @Test public void expects() { driver.addExpectation(onRequestTo("/a"), giveEmptyResponse()); }
}
// src/main/java/org/easymock/EasyMockSupport.java
package org.easymock;
public class EasyMockSupport {
    public void verifyAll() {}
}
// src/test/java/OwnLibraryTest.java
class OwnLibraryTest extends org.easymock.EasyMockSupport {
    @Test void verifies() { verifyAll(); }
}
