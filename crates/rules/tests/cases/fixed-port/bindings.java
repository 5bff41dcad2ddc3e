import static org.junit.jupiter.api.Assertions.*;

import java.io.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import org.junit.jupiter.api.*;

class SampleTest {
    static final int PORT = 8080;

    final WireMockServer server = new WireMockServer(9090); // !warning

    @Test
    void binds() throws Exception {
        new ServerSocket(PORT); // !warning `new ServerSocket(PORT)`
        ServerSocket socket = new ServerSocket();
        socket.bind(new InetSocketAddress("localhost", 8081)); // !warning
    }

    @Test
    void picksFreePort() throws Exception {
        new ServerSocket(0);
        new ServerSocket(freePort());
    }

    @Test
    void onlyConnects() throws Exception {
        new Socket("localhost", PORT);
        new InetSocketAddress(8080);
    }
}
