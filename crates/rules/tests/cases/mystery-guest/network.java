import java.net.*;

class SampleTest {
    @Rule public MockWebServer web = new MockWebServer();
    @LocalServerPort int port;
    ShopServer server;
    ShopServer idle = new ShopServer();

    @Before public void start() {
        server = new ShopServer();
        server.start();
    }

    @Test public void url() throws Exception { new URL("http://shop.test").openStream(); } // !
    @Test public void socket() throws Exception { new Socket("shop.test", 80); } // !
    @Test public void client() throws Exception { HttpClient.newHttpClient().send(request(), handler()); } // !
    @Test public void builtClient() throws Exception { HttpClient.newBuilder().proxy(none).build().send(request(), handler()); } // !
    @Test public void apacheClient() throws Exception { HttpClients.createDefault().execute(request()); } // !
    @Test public void browser() { Selenide.open("/shop"); } // !
    @Test public void startedInFixture() { new Shop(server.address()).ping(); } // !
    @Test public void injectedPort() { new Shop(port).ping(); } // !
    @Test public void localServer() { web.enqueue(new MockResponse()); } // !

    @Test public void unconnectedSocket() { assertFalse(new Socket().isConnected()); }
    @Test public void neverStarted() { assertFalse(idle.isRunning()); }
    @Test public void onlyItsAddress() { new Shop(web.url("/")); }
}
