## Gates

gate-and = AND
    .rule = AND सिर्फ़ वहाँ 1 देता है, जहाँ दोनों बिट 1 हों।
gate-or = OR
    .rule = OR वहाँ 1 देता है, जहाँ कम से कम एक बिट 1 हो।
gate-xor = XOR
    .rule = XOR वहाँ 1 देता है, जहाँ बिट अलग हों।
gate-not = NOT
    .rule = NOT हमेशा A का उलटा देता है, B चाहे जो हो।
gates-entry = { $inputs } का { $gate }
gates-look-at-the-lamp = स्विच अब वह पंक्ति दिखा रहे हैं जो गलत है। बल्ब को देखिए।
gates-switch = स्विच { $name }
gates-lamp = बल्ब
    .lit = { $name }: जल रहा है
    .dark = { $name }: बुझा है
gates-carry = हासिल
gates-sum = योग
gates-seen-before = आपने यह आज़मा लिया है। वह पंक्ति ढूँढिए जिसमें अब भी ? है।
gates-both-dark = कोई स्विच चालू न हो, तो OR और XOR दोनों के बल्ब बुझे रहते हैं।
gates-both-lit = सिर्फ़ एक स्विच चालू हो, तो OR और XOR दोनों के बल्ब जलते हैं।

## The card trick. $count is a number of cards.

cards = कार्ड
cards-card = पंक्ति { $row }, कॉलम { $column }
cards-count = पंक्ति { $row } में 1 की गिनती: { $count }
    .column = कॉलम { $column } में 1 की गिनती: { $count }
cards-parity-bit = पैरिटी बिट
cards-let-it-look = उसे देखने दें
cards-pointed-out = निमाट्रॉन आँखें खोलकर बताता है: पंक्ति { $row }, कॉलम { $column } वाला कार्ड।
cards-found = पंक्ति { $row } और कॉलम { $column } विषम हैं, इसलिए कार्ड यही है।
cards-row-is-odd = पंक्ति { $row } के 1 गिनिए: गिनती { $count } है, जो विषम है।
cards-column-is-odd = कॉलम { $column } के 1 गिनिए: गिनती { $count } है, जो विषम है।
cards-none-flipped = अभी कुछ नहीं बदला। किसी कार्ड को दबाकर पलटिए।
cards-several-flipped = आपने { $count } कार्ड पलटे हैं, पर यह जादू एक ही ढूँढ सकता है। बाकी वापस पलट दीजिए: उन पर निशान है।
cards-right-row = विषम पंक्ति यही है। पर इस कार्ड के कॉलम के 1 गिनिए: गिनती { $count } है, जो सम है।
cards-right-column = विषम कॉलम यही है। पर इस कार्ड की पंक्ति के 1 गिनिए: गिनती { $count } है, जो सम है।
cards-both-even = इस कार्ड की पंक्ति और कॉलम, दोनों सम हैं। वह पंक्ति ढूँढिए जिसमें 1 की गिनती विषम हो।

## The secret message

cipher-word = आपका शब्द (A से Z)
cipher-plain = शब्द
cipher-key = कुंजी
cipher-scrambled = छिपा
cipher-again = फिर XOR
cipher-only-letters = सिर्फ़ अंग्रेज़ी के अक्षर A से Z लिखिए। हिंदी के अक्षर, स्पेस या कोई और चिह्न नहीं चलेंगे।
cipher-length = ज़्यादा से ज़्यादा { $most } अंग्रेज़ी अक्षरों का शब्द लिखिए।
cipher-hidden = आपका शब्द अब *{ $hidden }* है। कुंजी के हर 1 ने एक बिट पलटा है, तो उन्हें वापस कैसे पलटा जाए?
leak-pictures = चित्र
    .first = एक दिल
    .second = शब्द HI
leak-hidden = कुंजी { $key }
    .noise = गड्डमड्ड
leak-result = जासूस का XOR
    .both = दिल, जिसमें काटकर HI लिखा गया है
leak-reuse = एक ही कुंजी दो बार
leak-spy = दोनों का XOR करें
leak-only-noise = दो कुंजियाँ हों, तो जासूस को सब गड्डमड्ड दिखता है। अब एक ही कुंजी दो बार लगाइए।
leak-both-show = एक ही कुंजी हो, तो दोनों चित्र दिख जाते हैं। अब हर चित्र के लिए अलग कुंजी लीजिए।

## The lost disk

disks-disk = डिस्क { $number }
disks-spare = स्पेयर
disks-break = तोड़ें: { $disk }
disks-bit = बिट { $column }
disks-broken = यह डिस्क तो गई। बाकी तीन की मदद से इसके बिट भरिए।
disks-one-at-a-time = पहले खाली डिस्क भरिए। एक स्पेयर से दो की भरपाई नहीं हो सकती।
disks-used-or = जहाँ किसी भी डिस्क में 1 था, वहाँ आपने 1 लिख दिया। यह *OR* है। XOR में दो 1 कट जाते हैं।
disks-copied-the-spare = आपने स्पेयर की नकल कर दी। उसमें तीनों डिस्क मिली हुई हैं, इसलिए XOR करके बाकी दो को उसमें से निकालिए।
disks-forgot-the-spare = आपने स्पेयर को छोड़ दिया, जबकि खोई डिस्क सिर्फ़ उसी को याद है।
disks-count-again = कॉलम { $column } में बाकी डिस्कों के 1 गिनिए: गिनती { $count } है। आपके बिट से पूरा कॉलम सम होना चाहिए।

## The Hamming code. $columns is a list of columns, and $count its length.

hamming-place = स्थान { $place }
hamming-tap = स्थान { $place } के पास वाला बिट दबाइए।
hamming-points-at = स्थान { $place } का बिट पलटा है, और XOR का मान { $sum } है।
hamming-try-another = कोई और आज़माइए।
hamming-repaired = XOR का मान { $place } था, और अब फिर 0 है।
hamming-column-is-odd = { $column } वाला कॉलम विषम है। स्थान { $place } का चेक बिट सिर्फ़ उसी कॉलम को बदलता है।
hamming-counted-columns = यह तो विषम कॉलमों की गिनती है। गिनने के बजाय उनके मान जोड़िए।
hamming-still-odd =
    { $count ->
        [1] स्थान { $place } का बिट पलटने पर { $columns } वाला कॉलम विषम रहेगा।
       *[other] स्थान { $place } का बिट पलटने पर { $columns } वाले कॉलम विषम रहेंगे।
    }

## The programs

program-signs = चिह्न
program-add = जोड़
program-subtract = घटाव
program-run = चलाएँ
program-output = प्रिंट हुआ:
    .nothing = कुछ नहीं
program-choose-first = पहले खाली जगह के लिए चिह्न चुनिए।
program-counts-twice = हर जुड़वाँ दो बार गिना जाता है, और x उत्तर से दूर होता जाता है। ऐसा चिह्न चाहिए जिससे जुड़वाँ कट जाएँ।
program-or-keeps = OR को जो भी 1 मिलता है, वह उसे रख लेता है, इसलिए जुड़वाँ उसे कभी हटा नहीं पाता।
program-bad-move = { $size } को { $left } करने से XOR का मान 0 नहीं होता। XOR बताता है कि कौन-से कॉलम पलटने हैं, यह नहीं कि कितने कंकड़ उठाने हैं।
program-no-move = कुछ प्रिंट नहीं हुआ, क्योंकि यह चिह्न किसी ढेर को कभी छोटा नहीं कर सकता।
