// src/test/java/shop/Base.java
package shop;

import java.io.*;

abstract class Base {
    Reader prices;
    String text;
    File folder = new File("data");

    @Before public void open() throws Exception {
        prices = new FileReader("prices.csv");
        text = read(new File("a.txt"));
    }

    static String read(File file) throws Exception { return first(file); }
    static String first(File file) throws Exception { return second(file); }
    static String second(File file) throws Exception { return file.isAbsolute() ? first(file) : lines(new FileReader(file)); }
}

// src/test/java/shop/PricesTest.java
package shop;

import java.io.*;

public class PricesTest extends Base {
    @Test public void throughHelpers() throws Exception { read(new File("a")); } // !
    @Test public void intoTheCycle() throws Exception { second(new File("a")); } // !
    @Test public void openStream() { new Table(prices); } // !
    @Test public void fileFieldForIo() { folder.list(); } // !

    @Test public void temporaryThroughHelpers() throws Exception { read(File.createTempFile("a", "b")); }
    @Test public void fileFieldAsValue() { assertEquals("data", folder.getName()); }
    @Test public void dataInField() { assertEquals(3, text.length()); }
    @Test public void usesNoField() { assertTrue(new Table().isEmpty()); }
    @Test public void productionCodeIsNoHelper() throws Exception { Table.standard(); }
}

// src/main/java/shop/Table.java
package shop;

class Table {
    static Table standard() throws Exception { return new Table(new java.io.FileReader("standard.csv")); }
}
