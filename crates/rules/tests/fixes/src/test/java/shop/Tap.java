package shop;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;

class Tap {
    private final PrintStream console = System.out;
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();

    Tap() {
        System.setOut(new PrintStream(printed));
    }

    String close() {
        System.setOut(console);
        return printed.toString();
    }
}
