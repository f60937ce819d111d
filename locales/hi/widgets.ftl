widget-start-again = फिर शुरू करें
attribute-too-long = “{ $name }” बहुत लंबा है: सीमा 8 KB है।
replay-previous = पीछे
replay-place = { $at }/{ $count }
replay-trying = ये चालें आपकी अपनी हैं। आगे खेलिए, या मूल बाज़ी पर लौटिए।
replay-come-back = बाज़ी पर लौटें
replay-too-many-captions = कैप्शन ({ $captions }) चालों ({ $moves }) से ज़्यादा हैं। हर चाल के लिए ज़्यादा से ज़्यादा एक दीजिए।
table-caption = { $game }। { $rule } स्थिति तब सुरक्षित है, जब वहाँ से पहले चलने वाला हारता हो।
table-verdict = नतीजा
    .safe = सुरक्षित
    .unsafe = असुरक्षित
table-moves = जीत की चालें
    .count = { $count }
    .countless = गिनती से बाहर
trace-heading =
    .heap = ढेर
    .xor = ⊕ निम-योग
    .smaller = छोटा?
trace-smaller =
    .yes = हाँ
    .no = नहीं
trace-take = { $count } उठाएँ
trace-count =
    { $count ->
        [0] कोई ढेर छोटा नहीं होता, इसलिए कोई पहली चाल नहीं जीतती। गिनती 0 है, या सवाल में कहा गया हो तो −1।
        [one] { $count } पहली चाल जीतती है।
       *[other] { $count } पहली चालें जीतती हैं।
    }
trace-rest = गिने गए, पर न दिखाए गए ढेर: { $count }।
players-not-two = “players” में कॉमा से अलग किए दो नाम चाहिए, हर नाम ज़्यादा से ज़्यादा { $limit } अक्षरों का।
players-need-people = “players” में दो लोगों के नाम हैं, इसलिए opponent="human" चाहिए।
table-heap = { $heap }
table-in-position = स्थिति { $number }: { $problem }
table-no-positions = “positions” खाली है। कुछ स्थितियाँ लिखिए, जैसे 1-2-3,1-4-5।
table-pattern-subtracts = पैटर्न में घटाया नहीं जा सकता। n n-1 की जगह n+1 n लिखिए।
table-too-many-positions = स्थितियाँ बहुत ज़्यादा हैं: सीमा { $limit } है।
truth-table = XOR की सत्यता सारणी
labelled-bit = { $label } का { $bundle } वाला बिट
labels-too-long = लेबल “{ $label }” बहुत लंबा है: सीमा { $limit } अक्षर है।
labels-too-many = लेबल { $count } हैं, पर योग को मिलाकर पंक्तियाँ सिर्फ़ { $limit } हैं।
highlight-not-a-column = “highlight” में “{ $text }” नहीं चलेगा। कॉलम का मान लिखिए: दो की कोई घात, { $largest } तक।
embed-widget = विजेट
    .game = खेल
    .replay = रीप्ले
    .table = सारणी
    .sum = XOR का चित्र
    .question = सवाल
    .lesson = पाठ
embed-trial = ये चालें अभी रीप्ले में नहीं हैं।
    .keep = ये चालें रखें
    .first = प्रीव्यू की चालें रखिए, या बाज़ी पर लौटिए।
