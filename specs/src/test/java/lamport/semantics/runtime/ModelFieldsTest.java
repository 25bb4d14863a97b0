package lamport.semantics.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import lamport.model.LamportMutex;
import lamport.model.MutexRules;
import lamport.model.mistakes.GiveUp;
import org.junit.jupiter.api.Test;

class ModelFieldsTest {
  @Test
  void aPrivateFieldIsReadBoxed() {
    assertThat(ModelFields.read(new GiveUp(0, 2), GiveUp.class, "isPatient")).isEqualTo(false);
  }

  @Test
  void anInheritedFieldIsReadOnlyThroughItsOwner() {
    GiveUp process = new GiveUp(0, 2);

    assertThat(ModelFields.read(process, LamportMutex.class, "rules"))
        .isInstanceOf(MutexRules.class);
    assertThatThrownBy(() -> ModelFields.read(process, GiveUp.class, "rules"))
        .hasCauseInstanceOf(NoSuchFieldException.class);
  }
}
