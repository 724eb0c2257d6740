import torch

from wardnote.span_tagging.recurrent import StateMemory


def test_an_encoder_reads_each_window_once_while_there_is_room():
    memory, read = StateMemory(room=12), []  # two windows of three half-precision values

    def recall(encoder, first):
        def states(ids):
            read.append((encoder, first))
            return ids * len(encoder)

        return memory.recall(encoder, torch.tensor([first, 2, 3]), states).tolist()

    for _ in range(2):
        assert [recall("a", 1), recall("bb", 1), recall("a", 5)] == [[1, 2, 3], [2, 4, 6], [5, 2, 3]]
    assert read == [("a", 1), ("bb", 1), ("a", 5), ("a", 5)]
