// a/src/test/java/shop/HiddenSample.java
package shop;

import org.junit.jupiter.api.Test;

class HiddenSample {
    @Test
    private void skipped() {}
}
// a/src/test/java/shop/PublicSample.java
package shop;

import org.junit.jupiter.api.Test;

public class PublicSample {
    @Test
    private void skipped() {}
}
// a/src/test/java/misfiled/MisfiledSample.java
package shop;

import org.junit.jupiter.api.Test;

class MisfiledSample {
    @Test
    private void skipped() {}
}
// a/src/test/java/shop/CartTest.java
package shop;

import org.junit.jupiter.api.Test;

class CartTest {
    @Test
    private void skipped() {} // !
}
// b/src/it/java/shop/LauncherTest.java
package shop;

class LauncherTest {
    Object[] results = {launch(HiddenSample.class), launch(MisfiledSample.class)};
}
// b/src/it/java/engine/EngineTest.java
package engine;

class EngineTest {
    Object result = launch(shop.PublicSample.class);
}
