## The skills

skill-binary = बाइनरी में लिखना
    .instruction = संख्या को बाइनरी में लिखिए।
skill-decimal = बाइनरी पढ़ना
    .instruction = बाइनरी में यह कौन-सी संख्या है? इसे साधारण तरीके से लिखिए।
skill-nim-sum = निम-योग निकालना
    .instruction = ढेरों का निम-योग निकालिए।
skill-safe = सुरक्षित या नहीं
    .instruction = आखिरी कंकड़ से जीत होती है। क्या ये ढेर छोड़ना सुरक्षित है?
skill-move = चाल ढूँढना
    .instruction = आखिरी कंकड़ से जीत होती है। जीत की एक चाल ढूँढिए।
skill-count = चालें गिनना
    .instruction = आखिरी कंकड़ से जीत होती है। जीत की कितनी चालें हैं?
skill-misere = मिज़ेर की अंतिम चालें
    .instruction = आखिरी कंकड़ से हार होती है। जीत की एक चाल ढूँढिए।
skill-missing = खोई संख्या
    .instruction = एक संख्या खो गई है, पर सबका XOR पता है। उसके बिट ढूँढिए।
skill-parity = पैरिटी बिट
    .instruction = कौन-सा बिट और लगाने से इस पंक्ति में 1 की गिनती सम होगी?
skill-xor = संख्याओं का XOR
    .instruction = संख्याओं का XOR कीजिए। जिस कॉलम में 1 की गिनती विषम हो, वह 1 देता है।
skill-gates = गेट पहचानिए
    .instruction = एक गेट ने A और B के बिट एक-एक कॉलम करके लिए, और C बनाया। वह कौन-सा गेट था?
skill-key = कुंजियाँ और राज़
    .instruction = कुंजी XOR से संदेश छिपाती है। संदेश, कुंजी और छिपे संदेश में से किन्हीं दो का XOR कीजिए, तीसरा मिल जाएगा।

## Questions. $count is how many bundles make up the number.

question-binary = *{ $number }* को बाइनरी में लिखिए।
    .then =
        { $count ->
            [0] { $number } बाइनरी में भी { $bits } है।
            [1] { $number } का एक ही बंडल बनता है, इसलिए बाइनरी में यह { $bits } है।
           *[other] { $number } यानी { $bundles }, इसलिए बाइनरी में यह { $bits } है।
        }
question-bits-differ = दोनों संख्याओं का XOR कीजिए। जिस कॉलम में बिट अलग हों, वह 1 देता है।
question-key = यह संदेश कुंजी से XOR करके छिपाया गया है। इसे वापस पाइए।
    .spy = जासूस ने संदेश भी देखा है और उसका छिपा रूप भी। कुंजी ढूँढिए।
question-sum-found = { $equation }।
question-missing-found = यह बची हुई सभी संख्याओं का XOR है: { $equation }।
question-columns-are-even = हर कॉलम सम है।
question-too-soon-to-switch = एक से ज़्यादा ढेर 1 से बड़े थे, इसलिए तरीका बदलने का मौका अभी नहीं आया था।
question-singles-are-odd = विषम संख्या में अकेले कंकड़ बचे हैं, इसलिए आखिरी निमाट्रॉन को मिलेगा।

## The score

practice-streak = लगातार सही: { $done }/{ $all }
level-rose = *अब लेवल { $level } पर:* { $skill }।
level-fell = *वापस लेवल { $level } पर:* { $skill }।
level-is-top = *आप सबसे ऊँचे लेवल पर हैं:* { $skill }।

## The Practice page

practice = अभ्यास
    .about = { $skill } · लेवल { $level }/{ $top }
practice-skip = छोड़ें
embed-lesson = पाठ
editor-skill = कौशल
editor-level = लेवल

levels = कौशल और लेवल
    .about = हर कौशल में आपके लेवल पर रंग भरा है। कौशल चुनिए, तो लेवल आपके साथ बढ़ेगा। संख्या चुनिए, तो वही लेवल रहेगा।
    .mixed = बारी-बारी से सब
level-link = { $skill }, लेवल { $level }
    .yours = { $skill }, लेवल { $level }, आपका लेवल
level-of = { $skill }: लेवल { $level }/{ $top }

teachers = शिक्षकों के लिए
    .endless = इस लिंक से इसी कौशल और लेवल के सवाल लगातार मिलते रहते हैं।
teachers-make-set = कक्षा का सेट बनाएँ
teachers-worksheet = वर्कशीट और उत्तरमाला

## The worksheet

worksheet = Nimsum वर्कशीट
    .name = नाम:
    .answer = उत्तर:
    .example = हल किया हुआ उदाहरण
    .key = उत्तरमाला
worksheet-how-binary = बाईं ओर से शुरू कीजिए। कॉलम की संख्या बचे हुए में से घट सके तो 1, नहीं तो 0 लिखिए।
worksheet-how-decimal = जो संख्याएँ 1 के ऊपर हैं, उन्हें जोड़िए।
worksheet-how-parity = सारे 1 गिनिए। गिनती विषम हो, तो अतिरिक्त बिट 1 है। सम हो, तो अतिरिक्त बिट 0 है।
worksheet-how-missing = जो संख्याएँ पता हैं उन्हें बाइनरी में लिखिए, XOR को भी। फिर खोई पंक्ति ऐसे भरिए कि हर कॉलम में 1 की गिनती सम हो।
worksheet-how-gates = हर गेट को हर कॉलम पर आज़माइए। AND तब 1 देता है जब दोनों बिट 1 हों, OR जब कम से कम एक हो, और XOR जब दोनों अलग हों। NOT से A का उलटा मिलता है।
worksheet-how-sum = हर संख्या बाइनरी में लिखिए। कॉलम में 1 की गिनती विषम हो तो रेखा के नीचे 1, नहीं तो 0 लिखिए।
    .safe = इससे 0 बने, तो ढेर सुरक्षित हैं।
    .move = वह ढेर चुनिए जिसका सबसे बाएँ विषम कॉलम में 1 हो, और हर विषम कॉलम में उसका बिट पलटिए।
    .count = सबसे बाएँ विषम कॉलम के हर 1 से जीत की एक चाल मिलती है।
    .misere = इसे 0 कीजिए। पर अगर इससे सिर्फ़ अकेले कंकड़ बचते हों, तो उन्हें विषम संख्या में छोड़िए।
worksheet-shrinks = ढेर { $heap } को { $size } ({ $from }) से { $left } ({ $to }) करना है, इसलिए { $size } − { $left } = { $count } उठाइए।
worksheet-back = सवालों पर लौटें

## The answer key. Each answer is printed beside its question.

key-binary =
    { $count ->
        [0] { $bits }
        [1] { $bits }
       *[other] { $bits } ({ $bundles })
    }
key-bits = { $bits }
key-decimal =
    { $count ->
        [0] { $number }
        [1] { $number }
       *[other] { $number } ({ $bundles })
    }
key-missing = खोई संख्या { $number } है
key-parity = { $bit } (पंक्ति में 1 की गिनती: { $count })
key-nim-sum = = { $sum }
key-safe = सुरक्षित: निम-योग { $sum } है
key-not-safe = असुरक्षित: निम-योग { $sum } है
key-count = { $count } (निम-योग { $sum } है)
key-moves =
    { $count ->
        [1] जीत की एक ही चाल: { $moves }
       *[other] इनमें से कोई भी चाल जिताती है: { $moves }
    }

## Links that cannot be read

question-not-one-number = “{ $heaps }” में एक से ज़्यादा संख्याएँ हैं।
question-only-one-number = “{ $heaps }” में एक और संख्या चाहिए, जो खोई संख्या बने।
question-needs-more-numbers = “{ $heaps }” में एक और संख्या चाहिए।
question-needs-two-numbers = “{ $heaps }” में ठीक दो संख्याएँ होनी चाहिए।
question-needs-one-gate = “{ $heaps }” से कोई एक गेट तय नहीं होता। ऐसी तीन संख्याएँ दीजिए कि तीसरी AND, OR, XOR और NOT में से सिर्फ़ एक से बने, जैसे 12 10 8 में।
question-has-no-move = “{ $heaps }” में जीत की कोई चाल है ही नहीं।
questions-need-a-skill = “questions” के साथ “skill” देना ज़रूरी है।
