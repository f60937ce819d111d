## Any step

step-check = जाँचें
step-apply-key = कुंजी से XOR करें
step-try-again = फिर कोशिश करें
step-next-move = अगली चाल
step-next-game = अगली बाज़ी
step-start-again = फिर शुरू करें
step-pick-another = कोई और चुनें
step-ask-for-hint = संकेत
step-show-the-move = चाल दिखाएँ
step-my-turn = मेरी बारी
step-watch-again = फिर देखें
step-watch-first = पहले देखिए।
step-hint = *संकेत:*
step-wrong = *थोड़ी चूक हुई।*
step-moves-are-marked = बोर्ड पर जीत की चालों पर निशान लगे हैं।
step-done-before = आपने यह चरण पूरा कर लिया है।
step-coin-won-before = आपने सिक्का पहले ही जीत लिया है।

## A lesson

trail = चरण
trail-step = चरण { $number }
    .done = चरण { $number }, पूरा हुआ
coin = निम चैंपियन का सिक्का
    .top = निम
    .bottom = चैंपियन
only-try-right = *सही:* { $winning }।
only-try-answered = निमाट्रॉन का जवाब: { $reply }।
only-try-missed = *जीत की चाल:* { $winning }।
only-try-leaves =
    .nothing = इससे आखिरी कंकड़ उठ जाता है।
    .twins = अब हर बंडल का जुड़वाँ है। जिसकी बारी होगी उसे कोई जोड़ी तोड़नी पड़ेगी, और सामने वाला उसे ठीक कर सकता है।
    .but-misere = जब एक ही बड़ा ढेर बचे, तो इसकी जगह विषम संख्या में अकेले कंकड़ छोड़िए।
    .singles =
        { $count ->
            [1] इससे एक कंकड़ बचता है, और जिसकी बारी होगी उसे वह उठाना पड़ेगा।
           *[other] इससे { $count } अकेले कंकड़ बचते हैं। गिनती विषम है, इसलिए जिसकी बारी होगी, आखिरी उसी के हिस्से आएगा।
        }
drill-game-won = *आपने निमाट्रॉन को उसी के खेल में हरा दिया।*

## Steps on the board

drill-last-stone-loses = इस खेल में आखिरी कंकड़ से हार होती है।
drill-after-reply = उसके जवाब के बाद
examples-heaps = ढेर
examples-normal = सामान्य
    .play = { $verdict }: { $heaps } खेलें, सामान्य
examples-misere = मिज़ेर
    .play = { $verdict }: { $heaps } खेलें, मिज़ेर
drill-games-won = बाज़ियाँ जीतीं: { $all } में से { $done }
drill-values-found = मान मिले: { $all } में से { $done }
drill-moves-done = चालें हुईं: { $all } में से { $done }
drill-took-the-last = आपने आखिरी कंकड़ उठाया, और उससे हार होती है।
drill-reply-wins = निमाट्रॉन इस चाल से जीत जाता है: { $reply }।
drill-reply-leaves = निमाट्रॉन इस चाल से जीत जाता है: { $reply }। { $heaps } के ढेरों पर उसके पास हर चाल का जवाब है।
drill-leaves-sum = इससे निम-योग { $sum } रह जाता है।
drill-leaves-value = इससे जो बचता है, उसका मान { $value } है।
drill-try-next = अब यह चाल आज़माइए: { $advice }।
drill-round-answered = आपने { $heaps } के ढेर छोड़े, जिनसे जीत आपकी हो सकती है।
drill-lucky-win = जीत आपकी! कहीं यह तुक्का तो नहीं था?
drill-lost = इस बार निमाट्रॉन जीत गया।
drill-lost-from-the-start = निमाट्रॉन जीत गया: इस शुरुआत से उसे कोई नहीं हरा सकता।
drill-keep-going = जीत आपकी। लगे रहिए!
drill-streak-lost = निमाट्रॉन जीत गया।
drill-missed-win = { $heaps } के ढेरों पर आपके पास जीत की चाल थी: { $advice }।

## Steps on a figure

puzzle-card = { $bundle } का कार्ड
puzzle-showing = कुल बिंदु: { $total }
puzzle-bundle = ढेर { $heap } का { $bundle }
    .cancelled = ढेर { $heap } का { $bundle }, कट गया
puzzle-truth-line = { $first } ⊕ { $second }
puzzle-answer = उत्तर
    .bit = उत्तर का { $bundle } वाला बिट
puzzle-value = संख्या
puzzle-lost = गुम
    .bit = खोई संख्या का { $bundle } वाला बिट
puzzle-adding = जोड़
    .carry = हासिल
    .total = कुल
puzzle-xor = XOR
puzzle-picture = चित्र
    .scrambled = चित्र ⊕ कुंजी
    .square = पंक्ति { $row }, खाना { $square }
puzzle-message = संदेश
puzzle-key = कुंजी
    .squares = बिखरे हुए बिट
figure-another-pair = { $bundle } के दो बंडल कट गए। एक जोड़ी और है।
figure-fill-every-bit = पहले हर जवाब के लिए 0 या 1 चुनिए।
figure-picture-hidden = चित्र छिप गया: कुंजी में जो खाने भरे हैं, वे सब पलट गए। अब चित्र वापस कैसे आएगा?
figure-type-a-number = एक पूर्ण संख्या लिखिए, जैसे 6। चाहें तो इसे बाइनरी में 110 भी लिख सकते हैं।
figure-type-in-decimal = एक साधारण पूर्ण संख्या लिखिए, जैसे 6।
figure-read-as-binary = बाइनरी में { $bits } का मतलब { $answer } है।

## Quizzes

quiz-answers = उत्तर
quiz-sum-is = निम-योग { $sum } है।
quiz-number = { $number }
quiz-safe = सुरक्षित
quiz-not-safe = असुरक्षित
quiz-all-paired = हर 1 का साथी है, इसलिए निम-योग 0 है।
quiz-unpaired =
    { $count ->
        [1] { $columns } वाले कॉलम में जोड़ियाँ पूरी नहीं बनतीं, इसलिए निम-योग { $sum } है।
       *[other] { $columns } वाले कॉलमों में जोड़ियाँ पूरी नहीं बनतीं, इसलिए निम-योग { $sum } है।
    }
quiz-even-is-not-enough = कंकड़ों की संख्या सम होना काफ़ी नहीं है।
quiz-look-for-unpaired = ऐसा 1 ढूँढिए जिसका कोई साथी न हो।
quiz-look-again = हर आकार के बंडल फिर से देखिए।
quiz-nothing-to-mend = कोई कॉलम विषम नहीं है, इसलिए चाल से ठीक करने को कुछ नहीं है।
quiz-some-move-wins = निम-योग { $sum } है, इसलिए कोई न कोई चाल जिताती है।
quiz-counted-columns = यह तो विषम कॉलमों की गिनती है।
quiz-gave-the-sum = यह तो निम-योग है।
quiz-too-many = इतनी नहीं हैं: कुछ ढेरों को बढ़ना पड़ता।
    .for-the-heaps = इतनी नहीं हैं: एक ढेर से जीत की ज़्यादा से ज़्यादा एक चाल मिलती है।
quiz-too-few = और भी हैं: दूसरे ढेरों से भी काम बनता है।
quiz-count-the-ones = सबसे बाएँ विषम कॉलम, यानी { $column } वाले कॉलम के 1 गिनिए।
quiz-parity-even = { $bit } लगाने पर 1 की गिनती { $count } होती है, जो सम है।
quiz-parity-odd = { $bit } लगाने पर 1 की गिनती { $count } होगी, जो विषम है।
quiz-gate-misfit = यह { $column } वाले कॉलम से मेल नहीं खाता।
quiz-reaches = एक चाल { $value } तक पहुँचाती है: { $advice }।
quiz-smallest-missing = किसी चाल से { $value } नहीं बचता, और यही ऐसी सबसे छोटी संख्या है।
quiz-not-the-smallest = { $value } तक तो नहीं पहुँच सकते, पर इससे छोटी एक संख्या भी गायब है।

## The usual mistakes

slip-took-the-sum = निम-योग { $sum } देखकर आपने उतने ही कंकड़ उठा लिए। पर निम-योग बताता है कि कौन-से कॉलम पलटने हैं, यह नहीं कि कितने कंकड़ उठाने हैं।
slip-wrong-heap = सबसे बाएँ विषम कॉलम, यानी { $column } वाले कॉलम में ढेर { $heap } का 1 नहीं था।
slip-wrong-amount =
    { $count ->
        [1] ढेर सही, गिनती गलत: इससे { $columns } वाला कॉलम विषम रहता है।
       *[other] ढेर सही, गिनती गलत: इससे { $columns } वाले कॉलम विषम रहते हैं।
    }
slip-zero-in-misere = आपने फिर 0 बनाया, पर इससे अकेले कंकड़ सम संख्या में बचते हैं, तो आखिरी आपको उठाना पड़ेगा।
slip-left-a-big-heap = इससे बड़ा ढेर निमाट्रॉन को मिल जाता है। आप खुद विषम संख्या में अकेले कंकड़ छोड़िए।
slip-added =
    { $count ->
        [1] आपने संख्याएँ जोड़ दीं। { $columns } वाले कॉलम में दो 1 बस कट जाते हैं, बाईं ओर कुछ नहीं जाता।
       *[other] आपने संख्याएँ जोड़ दीं। { $columns } वाले कॉलमों में दो 1 बस कट जाते हैं, बाईं ओर कुछ नहीं जाता।
    }
slip-used-or =
    { $count ->
        [1] जहाँ किसी भी पंक्ति में 1 था, वहाँ आपने 1 लिख दिया। इसे *OR* कहते हैं। { $columns } वाले कॉलम में सारे 1 जोड़ियों में कटते हैं और 0 बचता है।
       *[other] जहाँ किसी भी पंक्ति में 1 था, वहाँ आपने 1 लिख दिया। इसे *OR* कहते हैं। { $columns } वाले कॉलमों में सारे 1 जोड़ियों में कटते हैं और 0 बचता है।
    }
slip-no-such-bundle = किसी पंक्ति में { $bundle } के मान वाला 1 है ही नहीं, तो वह बच भी नहीं सकता।
slip-column-is-even = { $column } वाले कॉलम की { $count } पंक्तियों में 1 है, इसलिए कोई नहीं बचता।
slip-column-is-odd =
    { $count ->
        [1] { $column } वाले कॉलम की सिर्फ़ एक पंक्ति में 1 है, इसलिए वह बच जाता है।
       *[other] { $column } वाले कॉलम की { $count } पंक्तियों में 1 है, इसलिए एक बच जाता है।
    }
slip-back-to-front = इससे { $answer } बनता है। आपका क्रम उलटा है: सबसे बड़ा कार्ड बाईं ओर होता है।
slip-too-few = इससे { $answer } बनता है, जो { $gap } कम है।
slip-too-many = इससे { $answer } बनता है, जो { $gap } ज़्यादा है।
slip-copied-the-bits = ये तो वही बिट हैं। जिन कॉलमों में 1 है, उनके मान जोड़िए।
slip-read-backwards = आपने उलटा पढ़ लिया। सबसे दाएँ कॉलम का मान 1 है, और सबसे बड़ा कॉलम बाईं ओर है।
slip-counted-the-ones = यह तो 1 की गिनती है। हर 1 का मान उसके ऊपर लिखी संख्या है।
slip-add-the-worths = जो संख्याएँ 1 के ऊपर हैं उन्हें जोड़िए, और जो 0 के ऊपर हैं उन्हें छोड़ दीजिए।
slip-unequal = { $first } और { $second } बराबर नहीं हैं। सिर्फ़ बराबर बंडल ही कटते हैं।
slip-truth-same = { $first } ⊕ { $second } को देखिए। दोनों बिट एक जैसे हैं, इसलिए 0 मिलता है।
slip-truth-differ = { $first } ⊕ { $second } को देखिए। दोनों बिट अलग हैं, इसलिए 1 मिलता है।
slip-missing =
    { $count ->
        [1] { $columns } वाले कॉलम के बिट XOR से मेल नहीं खाते।
       *[other] { $columns } वाले कॉलमों के बिट XOR से मेल नहीं खाते।
    }
slip-heap-grew = ढेर { $heap } का आकार { $from } से बढ़कर { $to } हो जाएगा, जबकि कंकड़ सिर्फ़ उठाए जा सकते हैं। पलटे जाने वाले बिटों में सबसे बायाँ बिट 1 होना चाहिए।
slip-still-odd =
    { $count ->
        [1] इससे { $columns } वाला कॉलम विषम रहता है।
       *[other] इससे { $columns } वाले कॉलम विषम रहते हैं।
    }

## The Learn page

learn = जीतना सीखें
    .about = सात छोटे पाठों में नियमों से लेकर निमाट्रॉन को हराने तक सब सीखिए। पहले से बाइनरी आना ज़रूरी नहीं।
    .core = मुख्य पाठ
    .further = और आगे
    .xor-at-work = XOR के काम
    .xor-needs = सर्किट, कार्ड का जादू, गुप्त संदेश और कोड। निम या बाइनरी जाने बिना भी यहाँ से शुरू कर सकते हैं।
    .for-teachers = शिक्षकों के लिए: पाठ योजनाएँ, असाइनमेंट और अंक रजिस्टर
learn-start = पहला पाठ शुरू करें
learn-continue = जारी रखें: { $lesson }
learn-keep-sharp = अभ्यास से पक्का करें
learn-finish = पूरा करें
learn-outcome = आपने क्या सीखा
learn-all-lessons = सभी पाठ
learn-lesson-place = पाठ { $number }/{ $all }
learn-next-lesson = अगला पाठ
learn-see-all = सभी पाठ देखें

## Progress

progress-save = फ़ाइल में सेव करें
progress-restore = फ़ाइल से वापस लाएँ
progress-start-fresh = नए सिरे से शुरू करें
    .question = यहाँ की सारी प्रगति मिटा दें?
    .warning = पाठ, लेवल, नामों समेत कक्षा के सेट, सितारे और सिलसिला, सब हर खुले टैब से मिट जाएँगे। प्रगति सिर्फ़ सेव की हुई फ़ाइल से ही लौट सकती है।
    .erase = सब मिटाएँ
    .done = सब मिट गया। अब अगला व्यक्ति शुरू कर सकता है।
progress-switch = दूसरी कोशिश पर जाएँ
progress-restored = फ़ाइल की प्रगति यहाँ की प्रगति में जुड़ गई।
progress-refused = { $problem } कुछ नहीं बदला गया।

## A file of progress that is refused

file-is-unreadable = यह फ़ाइल खुल नहीं सकी।
file-is-too-large = इतनी बड़ी फ़ाइल सेव की हुई प्रगति नहीं हो सकती।
file-is-not-progress = यह Nimsum से सेव की हुई प्रगति की फ़ाइल नहीं है।
file-is-newer = यह फ़ाइल Nimsum के इससे नए संस्करण से सेव हुई है।
file-is-damaged = यह फ़ाइल खराब है: लाइन { $line } पढ़ी नहीं जा रही।
file-is-empty = इस फ़ाइल में कोई प्रगति नहीं है।
