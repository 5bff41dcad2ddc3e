// SampleTest.kt
import org.junit.jupiter.api.Test
import org.springframework.test.web.servlet.get
import org.springframework.test.web.servlet.result.MockMvcResultMatchers.status

class SampleTest {
    @Test
    fun showsCart() {
        mockMvc.get("/cart").andExpect {
            status { isOk() }
        }
        mockMvc.get("/cart").andExpect {
            status().isOk() // !error
        }
    }
}
