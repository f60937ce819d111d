## The Analyze page

analyze = विश्लेषण
    .about = कोई भी ढेर लिखिए या पेस्ट कीजिए, या चित्र में कोई संख्या या बिट बदलिए।
    .variant = कोई स्थिति, या स्थितियों की पूरी फ़ाइल लिखिए या पेस्ट कीजिए।
analyze-game = खेल
analyze-working = हिसाब, अगर आखिरी चाल से जीत हो
analyze-too-many-to-draw = इतने सारे ढेरों के कॉलम नहीं दिखाए जा सकते।
analyze-too-many-cases = “{ $game }” के लिए केस बहुत ज़्यादा हैं: सीमा { $most } है।
analyze-in-case = केस { $number }: { $problem }
analyze-after-moves = विश्लेषण इन चालों के बाद का है: { $moves }।
analyze-read-positions =
    { $count ->
        [one] { $count } स्थिति पढ़ी गई। हर स्थिति अलग लाइन में लिखिए।
       *[other] { $count } स्थितियाँ पढ़ी गईं।
    }
analyze-ask = कक्षा से पूछें
analyze-view = निम-योग दिखाएँ
    .columns = कॉलमों में
    .pairs = कटी जोड़ियों में
analyze-folded = इतना लंबा टेक्स्ट दिखाया नहीं जा सकता। इसकी जगह नया लिखिए या पेस्ट कीजिए।
    .unfold = हिस्सों में बदलें
analyze-part = { $count } में से हिस्सा { $number }
    .previous = पिछला हिस्सा
    .next = अगला हिस्सा
analyze-read-example =
    { $count ->
        [one] यह { $count } ढेर का उदाहरण है।
       *[other] यह { $count } ढेरों का उदाहरण है।
    }
analyze-read =
    { $count ->
        [one] { $count } ढेर पढ़ा गया।
       *[other] { $count } ढेर पढ़े गए।
    }
analyze-read-counted = पहले गिनती पढ़ी गई, फिर { $count } ढेर।
analyze-read-cases = { $cases } केस पढ़े गए, जिनमें कुल { $count } ढेर हैं।

## Verdicts

analyze-verdicts-hidden = जीत किसकी है, यह पूरा निम-योग दिखने तक छिपा रहेगा।
analyze-play = इसे खेलें
analyze-more = बाकी { $count } में से और दिखाएँ
    .countless = और दिखाएँ
analyze-normal = अगर आखिरी कंकड़ से जीत हो
    .move = अगर आखिरी चाल से जीत हो
analyze-misere = अगर आखिरी कंकड़ से हार हो (मिज़ेर)
    .move = अगर आखिरी चाल से हार हो (मिज़ेर)
analyze-first-wins = जीत पहले खिलाड़ी की है।
analyze-second-wins = जीत दूसरे खिलाड़ी की है।
analyze-winning-moves = जिताने वाली पहली चालों की संख्या { $count } है।
    .countless = जिताने वाली पहली चालें इतनी हैं कि गिनी नहीं जा सकतीं।
analyze-no-move = चलने को कोई चाल नहीं है।
analyze-all-paired = निम-योग 0 है, और हर चाल उसे बिगाड़ देती है।
analyze-ending = ज़्यादा से ज़्यादा एक ढेर 1 से बड़ा है, इसलिए जीतने वाला विषम संख्या में अकेले कंकड़ छोड़ता है।
analyze-exercise-none = प्रोग्रामिंग के सवाल में इसका उत्तर -1 है, यानी “कोई नहीं”।
analyze-take = { $heap } से { $count } उठाइए।
analyze-move = { $name }।
analyze-leaves = इसके बाद की स्थिति: { $heaps }।
analyze-stays-by-xor = बचेगा: ढेर ⊕ निम-योग = { $size } ⊕ { $sum }{"\u00A0"}={"\u00A0"}{ $left }
analyze-stays-by-taking = बचेगा: { $size } − { $count } = { $left }

## The table for a file of cases

cases = केस
    .note = कोष्ठक में: कितनी पहली चालें जिताती हैं।
cases-copy = उत्तर कॉपी करें
cases-show = केस { $number } दिखाएँ
cases-case = केस
cases-heap-count = ढेर
cases-normal = सामान्य
    .winner = विजेता
    .moves = जीत की चालें
cases-misere = मिज़ेर
    .winner = मिज़ेर में विजेता
    .moves = मिज़ेर में जीत की चालें
cases-first = पहला
    .with-moves = पहला ({ $count })
    .countless = पहला (बहुत सारी)
cases-countless = बहुत सारी
cases-unsolved = हल नहीं हुआ
cases-position = स्थिति
cases-second = दूसरा
cases-drawn = केस { $number }/{ $count }
