// src/test/java/MailTest.java
class MailTest {
    @Test void forgets() {
        FakeServer server = new FakeServer();
        server.expect("HELO"); // !warning
        server.expect("QUIT");
        new Mailer(server.port()).send(mail);
    }

    @Test void verifies() {
        FakeServer server = new FakeServer();
        server.expect("HELO");
        sendAndFinish(server);
    }

    void sendAndFinish(FakeServer server) {
        new Mailer(server.port()).send(mail);
        server.verifyCompleted();
    }
}
// src/test/java/FakeServer.java
class FakeServer {
    void expect(String command) { commands.add(command); }
    void verifyCompleted() { assertTrue(commands.isEmpty()); }
}
