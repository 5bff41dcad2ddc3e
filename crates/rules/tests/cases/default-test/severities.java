class ExampleUnitTest { @Test void addition_isCorrect() {} } // !warning
class ExampleInstrumentedTest { @Test void pays() {} } // !info
