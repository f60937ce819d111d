### The site's frame, and buttons that any page may have.

window-title = { $page } · Nimsum
pages = Pages
page-play = Play
page-ladder = Ladder
page-daily = Daily
page-learn = Learn
page-practice = Practice
page-assignment = Assignment
page-teach = Teach
page-analyze = Analyze
page-embed = Embed
page-figure = Figure
menu = Menu
sound = Sound
full-screen = Full screen
leave-full-screen = Leave full screen
theme = Theme
theme-auto = Auto
theme-light = Light
theme-dark = Dark
language = Language
    .model-made = The translations are model-made, and not checked by native speakers.
    .failed = That language could not be loaded. Check your connection, then reload the page.

## The ways on from Play

way-to-ladder = Beat Nimatron without hints
way-to-daily = Today’s five
    .fresh = Five puzzles, with one try at each.
    .done = Done: { $done } of { $all }.
    .streak =
        { $streak ->
            [one] Streak: { $streak } day.
           *[other] Streak: { $streak } days.
        }
way-to-course = Learn the secret
    .about = Seven short lessons, from pairs to XOR.

## Any page

part-loading = Loading…
part-failed = This could not be loaded. Check your connection and try again, or reload the page.

bad-link = This link has a problem
    .correct = Correct “{ $field }”, or clear it
    .retry = Try again
    .leave = Play the standard game

back = Back
next = Next
done = Done
close = Close
step-of = { $step } of { $count }
copy = Copy
copy-link = Copy link
copied = Copied.
clipboard-blocked = The clipboard is blocked. Select the text and copy it.

progress = Progress
    .steps = Steps done: { $done } of { $all }
    .stars = Stars on the ladder: { $stars }
    .about = It is kept only in this browser, or in this app if you opened Nimsum from the Home Screen, and browsers can erase it. Save it to a file to keep it, or to take it somewhere else.
progress-not-kept = This browser’s storage is full or blocked, so your progress lasts only until this page closes. To save it to a file, choose Progress in the menu.

worksheet-print = Print

qr = QR code
    .named = QR code: { $title }
qr-this-page = QR code for this page
qr-too-long = This link is too long for a QR code. Copy it instead.
reach-this-computer = This address works only on this computer, so other people can’t open it. Put Nimsum on a website first.
reach-this-network = This address works only on this network. Check that the other devices are on it.
