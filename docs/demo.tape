Output docs/demo.gif
Set FontFamily "DejaVu Sans Mono"
Set FontSize 20
Set LineHeight 1.0
Set LetterSpacing 0
Set Width 1040
Set Height 620
Set Padding 10
Set Framerate 20
Set TypingSpeed 160ms
Set CursorBlink false

# The secret of this game is 7582. The picture opens on a hint.
Hide
Type@1ms "mastermind --game 5TXV1AW2GV" Enter
Wait+Screen /Guess 1/
Type "0123" Enter Type "4567" Enter Type "h"
Wait+Screen /exactly one/
Show
Sleep 4s

# The next hints build a guess, one clue at a time.
Type "h" Sleep 1.5s
Type "h" Sleep 2.5s
Type "h" Sleep 1.5s
Type "h" Sleep 2.5s
Type "h" Sleep 2.5s
Enter Sleep 1.2s

Type "5283" Enter Sleep 1.2s
Type "7582" Sleep 0.5s Enter Sleep 3s

# The review opens on the row that cost most.
Enter Sleep 3s
Type "b" Sleep 5s
