Output docs/demo.gif
Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set LineHeight 1.0
Set LetterSpacing 0
Set Width 1210
Set Height 620
Set Padding 10
Set Framerate 20
Set TypingSpeed 160ms
Set CursorBlink false

Hide
Type@1ms "mastermind" Enter
Wait+Screen /Guess 1/
Show
Sleep 1s

Type "0123" Enter Sleep 1.2s
Type "0124" Enter Sleep 1.2s
Type "5617" Enter Sleep 1.2s
Type "7853" Sleep 1.5s Backspace Type "2" Sleep 0.5s Enter Sleep 1.5s
Type "7582" Sleep 0.5s Enter Sleep 5s

# The review opens on the row that cost most.
Enter Sleep 4s
Type "b" Sleep 5s
