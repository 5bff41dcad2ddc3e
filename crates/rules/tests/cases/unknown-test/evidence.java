// src/test/java/KilnTest.java
import static org.mockito.Mockito.*;

class KilnTest {
    Kiln kiln = new Kiln();
    Door door = mock(Door.class);

    @Test void commentedOut() { kiln.fire(); /* assertTrue(kiln.isHot()); */ } // !warning
    @Test void unread() { int pots = kiln.count(); } // !warning
    @Test void namedAsResult() { Kiln actual = Kiln.create(); } // !warning
    @Test void onlyPrinted() { int pots = kiln.count(); System.out.println("pots: " + pots); } // !warning
    @Test void printed() { System.out.println(kiln.count()); } // !warning
    @Test void testCount() { kiln.count(); kiln.close(); } // !warning
    @Test void potsAreCounted() { kiln.count(); } // !warning
    @Test void shouldLightLamp() { kiln.fire(); } // !warning
    @Test void rejectsNull() { kiln.place(null); } // !warning
    @Test void bell() { Runnable bell = mock(Runnable.class); kiln.onDone(bell); kiln.fire(); } // !warning
    @Test void door() { doNothing().when(door).shut(); new Kiln(door).fire(); } // !warning

    @Test void testFire() { kiln.fire(); } // !info
    @Test void empty() {} // !info
    @Test void prose() { kiln.fire(); /* We assert nothing (yet). */ } // !info
    @Test void built() { Kiln other = Kiln.create(); } // !info
    @Test void onTheWay() { int pots = kiln.count(); kiln.fire(); } // !info
    @Test void unusedOnPurpose() { int unused = kiln.count(); } // !info
    @Test void testCountWhenEmpty() { kiln.count(); } // !info
    @Test void shouldAllowSecondFiring() { kiln.fire(); kiln.fire(); } // !info
    @Test void shouldRingBell() { kiln.fire(); rung.await(); } // !info
    @Test void recalled() { int pots = kiln.count(); /* This once caused an NPE. */ } // !info
    @Test void filler() { Pot pot = mock(Pot.class); kiln.place(pot); } // !info
    @Test void timed() { long start = System.nanoTime(); int pots = kiln.count(); log(System.nanoTime() - start); } // !info
}
// src/test/java/EasyTest.java
import static org.easymock.EasyMock.*;

class EasyTest {
    @Test void expected() { expect(door.shut()).andReturn(true); replay(door); kiln.fire(); } // !warning
    @Test void stubbed() { expect(door.shut()).andStubReturn(true); replay(door); kiln.fire(); } // !info
}
// src/main/java/Kiln.java
class Kiln {
    static Kiln create() { return new Kiln(); }
    int count() { return 0; }
    void fire() {}
}
