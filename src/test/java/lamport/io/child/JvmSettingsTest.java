package lamport.io.child;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class JvmSettingsTest {
  private final List<String> all = JvmSettings.settings("");

  @Test
  void javaAndTheToolReadTheFileAlike() {
    assertThat(JvmSettings.areInForce()).isTrue();
    assertThat(JvmSettings.ofThisJvm()).containsSequence(all);
    assertThat(JvmSettings.openedPackages())
        .contains("java.util")
        .allMatch(name -> Object.class.getModule().isOpen(name, getClass().getModule()));
  }

  @Test
  void noSettingNamesAMethod() {
    assertThat(all).noneMatch(option -> option.contains("CompileCommand"));
  }

  @Test
  void anotherCollectorGetsNoneOfTheSizesOfOurs() {
    assertThat(JvmSettings.settings("-Xmx1g -XX:+UseG1GC"))
        .noneMatch(option -> option.matches(".*(GC|Xmn|Tenur).*"))
        .anyMatch(option -> option.contains("MaxRAMPercentage"))
        .anyMatch(option -> option.contains("add-opens"));
    assertThat(JvmSettings.settings("-XX:+UseParallelGC -XX:+UseCompressedOops")).isEqualTo(all);
  }
}
