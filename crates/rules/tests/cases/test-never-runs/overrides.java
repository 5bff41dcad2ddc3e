// src/test/java/Contract.java
import org.junit.jupiter.api.*;

abstract class Contract {
    @Test void adds() {}
    @Test void clears() {}
    @Test void counts() {}
    @Test void sorts() {}
    @Test void splits() {}
    @Test void joins() {}
    @Test abstract void removes();
    @Test void takes(TestInfo info) {}
}

abstract class Codec {
    abstract void encodes();
    abstract void decodes();
    abstract void checkState();
    @Test void starts() { checkState(); }
}
// src/test/java/CartTest.java
import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;

class CartTest extends Contract {
    @Override void adds() { assertTrue(cart.add(book)); } // !error `adds`
    @Override void clears() { super.clears(); } // !error
    void removes() { cart.remove(book); } // !error
    @Override void joins() { throw new UnsupportedOperationException(); } // !info
    @Override void counts() {}
    @Override @Test void sorts() { assertTrue(cart.isSorted()); }
    @Override @Disabled void splits() { assertTrue(cart.split()); }
    void takes(String item) { assertTrue(cart.add(item)); }
}
// src/test/java/ZipTest.java
import static org.junit.jupiter.api.Assertions.*;

class ZipTest extends Codec {
    @Override @org.junit.jupiter.api.Test void encodes() { assertTrue(zip.encode()); }
    @Override void decodes() { assertTrue(zip.decode()); } // !error
    @Override @org.junit.jupiter.api.Test void checkState() {}
}
// src/test/java/TarTest.java
class TarTest extends Codec {
    @Override void checkState() { assert tar.isOpen(); }
}
// src/test/java/VintageTest.java
public class VintageTest extends VintageBase implements Mixin {
    @Override public void inherited() { assert till.isOpen(); }
    @Override public void mixed() { assert till.isOpen(); } // !error
}

abstract class VintageBase { @org.junit.Test public void inherited() {} }

interface Mixin { @org.junit.Test void mixed(); }
