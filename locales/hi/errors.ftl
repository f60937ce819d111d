## Where. $problem is one of the sentences below.

error-in-heap = ढेर { $heap }: { $problem }
error-in-long-list = लाइन { $line }, ढेर नंबर { $number }: { $problem }
error-on-line = लाइन { $line }: { $problem }

## Numbers

error-no-number = कोई संख्या लिखिए।
error-not-a-number = “{ $text }” संख्या नहीं है। ऐसे लिखिए: 5, 0b101 या 0x1f।
error-negative = “{ $text }” ऋणात्मक है। 0 या उससे बड़ी संख्या लिखिए।
error-not-whole = “{ $text }” पूर्ण संख्या नहीं है।
error-stray-bracket = “{ $text }” में एक फ़ालतू कोष्ठक है। कोष्ठकों की एक जोड़ी पूरी सूची के दोनों ओर लग सकती है।
error-leading-zeros = “{ $text }” के शुरू में शून्य हैं। उन्हें हटाकर लिखिए।
error-unmarked-binary = “{ $text }” के शुरू में शून्य हैं। बाइनरी के लिए 0b{ $text } लिखिए।
error-thousands-group = “{ $text }” के शुरू में शून्य हैं। कॉमा और स्पेस से ढेर अलग हो जाते हैं, इसलिए एक हज़ार को 1000 लिखिए।
error-ambiguous-separator = “{ $text }” का मतलब साफ़ नहीं है: इसका बिंदु या कॉमा दशमलव का भी हो सकता है और हज़ार का भी। उसे हटाकर लिखिए।
error-scientific = “{ $text }” वैज्ञानिक संकेतन में है, जिसमें मान सन्निकट (राउंड किया हुआ) हो सकता है। इसके सारे अंक लिखिए।
error-ambiguous-caret = “{ $text }” का मतलब साफ़ नहीं है: ^ घात भी हो सकता है और XOR भी। घात का मान लिखिए, जैसे 32, या XOR को स्पेस देकर लिखिए, जैसे 2 ^ 5।
error-too-large = “{ $text }” बहुत बड़ी संख्या है: सीमा { $limit } है।

## Lists

error-text-too-long = यह टेक्स्ट बहुत लंबा है: सीमा { $megabytes } MB है।
error-no-heaps = यहाँ कोई ढेर नहीं है। ढेरों के आकार लिखिए, जैसे 3 4 5।
error-missing-size = ढेर { $heap } का आकार नहीं दिया है। खाली ढेर के लिए 0 लिखिए।
error-too-many-heaps = “{ $text }” से आगे ढेर ज़्यादा हो जाते हैं: सीमा { $limit } है।
error-heaps-in-label = “{ $text }” लेबल नहीं, ढेरों जैसा लगता है। एक ही सूची दीजिए, जिसके शुरू में ज़्यादा से ज़्यादा एक लेबल हो।
error-table = “{ $text }” किसी सारणी का शीर्षक है। सिर्फ़ वह पंक्ति या कॉलम दीजिए जिसमें ढेर हैं।
error-wrong-heap-count = गिनती { $said } लिखी है, पर ढेरों की संख्या { $found } है।
error-wrong-case-count = गिनती { $said } लिखी है, पर केसों की संख्या { $found } है।
error-missing-count = “{ $text }” के ऊपर वाली लाइन में गिनती नहीं है।
error-ambiguous = इस टेक्स्ट के एक से ज़्यादा अर्थ हो सकते हैं। इनमें से इसका ढाँचा (layout) बताइए: { $names }।
error-miscount = अगर इसमें गिनतियाँ हैं, तो एक गलत है। { $problem }
error-not-a-layout = “{ $text }” कोई ढाँचा नहीं है। counted, lines या list लिखिए।
error-several-cases = इस फ़ाइल में कई केस हैं ({ $cases })। किसी एक के ढेर दीजिए।

## Notation

error-not-a-move = “{ $text }” कोई चाल नहीं है। ढेर के लिए A2, गड्डी के लिए toB, घेरे के लिए 5x3 या ग्राफ़ के लिए ab.ac लिखिए।
error-not-an-edge = “{ $text }” कोई किनारा नहीं है। उसके दोनों सिरों के अक्षर लिखिए: ab।
error-loop = “{ $text }” एक शीर्ष को उसी से जोड़ता है।
error-edge-twice-in-move = “{ $text }” में एक किनारा दो बार आया है।
error-no-shared-vertex = चाल “{ $text }” मान्य नहीं है: इसके किनारे किसी एक शीर्ष पर नहीं मिलते।

## Illegal moves. $mv is the move in notation, such as A2.

error-must-take = चाल { $mv } मान्य नहीं है: ढेर की चाल A2 की तरह लिखी जाती है।
error-no-such-heap = चाल { $mv } मान्य नहीं है: { $heap } नाम का कोई ढेर नहीं है।
error-empty-heap = चाल { $mv } मान्य नहीं है: ढेर { $heap } खाली है।
error-take-at-least-one = चाल { $mv } मान्य नहीं है: कम से कम एक कंकड़ उठाइए।
error-heap-too-small = चाल { $mv } मान्य नहीं है: ढेर { $heap } का आकार सिर्फ़ { $size } है।
error-take-at-most = चाल { $mv } मान्य नहीं है: ज़्यादा से ज़्यादा { $most } उठाइए।
error-not-largest = चाल { $mv } मान्य नहीं है: ढेर { $heap } सबसे बड़े ढेरों में नहीं है।
error-same-from-both = चाल { $mv } मान्य नहीं है: दोनों ढेरों से बराबर कंकड़ उठाइए।
error-touches-too-many =
    { $most ->
        [1] चाल { $mv } मान्य नहीं है: सिर्फ़ एक ढेर से उठाइए।
       *[other] चाल { $mv } मान्य नहीं है: ज़्यादा से ज़्यादा { $most } ढेरों से उठाइए।
    }
error-not-among-the-takes = चाल { $mv } मान्य नहीं है: उठाने की तय संख्याओं में { $count } नहीं है।
error-must-place = चाल { $mv } मान्य नहीं है: अभी टोकन रखना है, जैसे toA।
error-all-placed = चाल { $mv } मान्य नहीं है: सारे टोकन रखे जा चुके हैं।
error-no-such-stack = चाल { $mv } मान्य नहीं है: { $stack } नाम की कोई गड्डी नहीं है।
error-must-take-arc = चाल { $mv } मान्य नहीं है: घेरे की चाल 5x3 की तरह लिखी जाती है।
error-beyond-ring = चाल { $mv } मान्य नहीं है: घेरा सिर्फ़ { $ring } कंकड़ का है।
error-arc-length = चाल { $mv } मान्य नहीं है: 1 से { $most } तक कंकड़ उठाइए।
error-stone-gone = चाल { $mv } मान्य नहीं है: कंकड़ { $stone } उठ चुका है।
error-must-cut = चाल { $mv } मान्य नहीं है: ग्राफ़ की चाल ab.ac की तरह लिखी जाती है।
error-no-such-edge = चाल { $mv } मान्य नहीं है: { $edge } नाम का कोई किनारा नहीं है।

## Games that cannot be set up

error-too-few =
    { $quantity ->
        [tokens] टोकनों की संख्या { $value } बहुत कम है: { $least } से { $most } तक रखिए।
        [stacks] गड्डियों की संख्या { $value } बहुत कम है: { $least } से { $most } तक रखिए।
        [takes] उठाने के विकल्पों की संख्या { $value } बहुत कम है: { $least } से { $most } तक रखिए।
        [take] उठाने की संख्या { $value } बहुत कम है: { $least } से { $most } तक रखिए।
        [touched] एक चाल में ढेरों की संख्या { $value } बहुत कम है: { $least } से { $most } तक रखिए।
       *[ring] { $value } का घेरा बहुत छोटा है: { $least } से { $most } तक रखिए।
    }
error-too-many =
    { $quantity ->
        [tokens] टोकनों की संख्या { $value } बहुत ज़्यादा है: { $least } से { $most } तक रखिए।
        [stacks] गड्डियों की संख्या { $value } बहुत ज़्यादा है: { $least } से { $most } तक रखिए।
        [takes] उठाने के विकल्पों की संख्या { $value } बहुत ज़्यादा है: { $least } से { $most } तक रखिए।
        [take] उठाने की संख्या { $value } बहुत ज़्यादा है: { $least } से { $most } तक रखिए।
        [touched] एक चाल में ढेरों की संख्या { $value } बहुत ज़्यादा है: { $least } से { $most } तक रखिए।
       *[ring] { $value } का घेरा बहुत बड़ा है: { $least } से { $most } तक रखिए।
    }
error-no-take-allowed = उठाने की सीमा 0 हो, तो कोई चाल नहीं बनती। 1 या उससे ज़्यादा रखिए।
error-too-much-candy = यह टॉफ़ी निम के लिए बहुत बड़ा है (ढेर: { $heaps }, सबसे बड़ा: { $largest })। सीमा है: 63 के 3 ढेर, 20 के 5, 15 के 6, या कुल 64 टॉफ़ियों वाले 8 ढेर।
error-too-many-edges = { $count } किनारे बहुत ज़्यादा हैं: सीमा { $limit } है।
error-edge-twice-in-graph = किनारा { $edge } दो बार दिया गया है।
error-no-period = उठाने की इन संख्याओं के साथ पहले { $bound } मानों में कोई दोहराव नहीं दिखता, इसलिए हर ढेर इससे छोटा होना चाहिए।
error-misere-needs-one-heap = उठाने की तय संख्याओं वाले मिज़ेर खेल का हल सिर्फ़ एक ढेर के लिए है, { $heaps } के लिए नहीं।

## Positions and moves as text

error-wrong-length = “{ $key }” की सूची की लंबाई { $wanted } होनी चाहिए, { $found } नहीं।
error-missing-key = स्थिति में “{ $key }” देना ज़रूरी है।
error-not-a-position = “{ $text }” समझ नहीं आया। स्थिति ऐसे लिखिए: nim heaps=3,4,5।
error-bad-parts = “{ $text }” कोई चाल नहीं है। इसके हिस्से दो या तीन अलग-अलग ढेरों के होने चाहिए, जैसे A3.B3।

reading-question = इसे कैसे पढ़ा जाए?
reading-list = { $count } ढेर की एक सूची
reading-counted = पहले गिनती, फिर { $count } ढेर
reading-counted-cases = { $count } केस, हर एक से पहले उसकी गिनती
reading-lines = { $count } केस
reading-headed = { $reading }, ऊपर केसों की संख्या
reading-thousands = { $reading }, हज़ार के समूहों के साथ
reading-total = { $reading }, कुल योग छोड़कर

date-malformed = “{ $text }” तारीख की तरह नहीं लिखा है। साल, महीना और दिन लिखिए, जैसे 2027-01-31।
date-not-in-calendar = कैलेंडर में { $text } जैसी कोई तारीख नहीं है।
