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
    .instruction = एक संख्या खो गई है, पर सबका निम-योग पता है। उसके बिट ढूँढिए।
skill-parity = पैरिटी बिट
    .instruction = कौन-सा बिट और लगाने से इस पंक्ति में 1 की गिनती सम होगी?

## Questions. $count is how many bundles make up the number.

question-binary = *{ $number }* को बाइनरी में लिखिए।
    .then =
        { $count ->
            [0] { $number } बाइनरी में भी { $bits } है।
            [1] { $number } का एक ही बंडल बनता है, इसलिए बाइनरी में यह { $bits } है।
           *[other] { $number } यानी { $bundles }, इसलिए बाइनरी में यह { $bits } है।
        }
question-sum-found = { $equation }।
question-missing-found = यह बची हुई सभी संख्याओं का XOR है: { $equation }।
question-columns-are-even = हर कॉलम सम है।
question-too-soon-to-switch = एक से ज़्यादा ढेर 1 से बड़े थे, इसलिए तरीका बदलने का मौका अभी नहीं आया था।
question-singles-are-odd = विषम संख्या में अकेले कंकड़ बचे हैं, इसलिए आखिरी निमाट्रॉन को मिलेगा।

## The score

practice-place = सवाल { $number }/{ $all }
practice-streak = लगातार सही: { $done }/{ $all }
level-rose = *अब लेवल { $level } पर:* { $skill }।
level-fell = *वापस लेवल { $level } पर:* { $skill }।
level-is-top = *आप सबसे ऊँचे लेवल पर हैं:* { $skill }।

## The result of a class set

result = नतीजा
    .score = पहली ही कोशिश में { $all } में से { $right } सही।
result-mark =
    .right = सवाल { $number }: सही
    .wrong = सवाल { $number }: गलत
result-given = दिया गया उत्तर: “{ $given }”।
result-key = सही उत्तर: { $key }
result-hinted = संकेत लिया
result-skipped = छोड़ दिया
result-name = आपका नाम, चाहें तो
    .note = जब तक आप लिंक न भेजें, यह इसी डिवाइस पर रहेगा।
result-name-too-long = यह नाम बहुत लंबा है: सीमा { $most } अक्षर है।
result-send = शिक्षक के लिए लिंक
result-no-proof = कार्ड इस बात का सबूत नहीं कि नकल नहीं हुई।
result-not-an-answer = “{ $text }” कोई उत्तर नहीं है।
result-miscounted = उत्तर सवालों से मेल नहीं खाते। उत्तर: { $count }। सवाल: { $questions }।
result-try-the-set = ये सवाल हल करें

## The Practice page

practice = अभ्यास
    .about = { $skill } · लेवल { $level }/{ $top }
    .finished = यह आखिरी सवाल था।
practice-skip = छोड़ें
practice-more = अभ्यास जारी रखें
practice-restart = यह सेट फिर शुरू करें
    .warning = इस सेट के आपके अब तक के उत्तर मिट जाएँगे।
    .cancel = जारी रखें

whose = ये उत्तर किसके हैं?
    .about = इस डिवाइस पर कोई यह सेट पहले ही शुरू कर चुका है। अगर आप कोई और हैं, तो उनके उत्तर मिट जाएँगे और आप पहले सवाल से शुरू करेंगे।
    .mine = ये मेरे हैं
    .new = मैं कोई और हूँ

levels = कौशल और लेवल
    .about = हर कौशल में आपके लेवल पर रंग भरा है। कौशल चुनिए, तो लेवल आपके साथ बढ़ेगा। संख्या चुनिए, तो वही लेवल रहेगा।
    .mixed = बारी-बारी से सब
level-link = { $skill }, लेवल { $level }
    .yours = { $skill }, लेवल { $level }, आपका लेवल
level-of = { $skill }: लेवल { $level }/{ $top }

teachers = शिक्षकों के लिए
    .set = जो भी यह लिंक खोलेगा, उसे यही सवाल मिलेंगे, बिना उत्तरमाला के।
    .endless = इस लिंक से इसी कौशल और लेवल के सवाल लगातार मिलते रहते हैं।
teachers-make-set = कक्षा का सेट बनाएँ
teachers-make-another = एक और सेट बनाएँ
teachers-worksheet = वर्कशीट और उत्तरमाला

## The worksheet

worksheet = Nimsum: { $skill }
    .name = नाम:
    .answer = उत्तर:
    .example = हल किया हुआ उदाहरण
    .key = उत्तरमाला
worksheet-how-binary = बाईं ओर से शुरू कीजिए। कॉलम की संख्या बचे हुए में से घट सके तो 1, नहीं तो 0 लिखिए।
worksheet-how-decimal = जो संख्याएँ 1 के ऊपर हैं, उन्हें जोड़िए।
worksheet-how-parity = सारे 1 गिनिए। गिनती विषम हो, तो अतिरिक्त बिट 1 है। सम हो, तो अतिरिक्त बिट 0 है।
worksheet-how-missing = जो संख्याएँ पता हैं उन्हें बाइनरी में लिखिए, निम-योग को भी। फिर खोई पंक्ति ऐसे भरिए कि हर कॉलम में 1 की गिनती सम हो।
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

in-question = सवाल { $number }: { $problem }
question-not-one-number = “{ $heaps }” में एक से ज़्यादा संख्याएँ हैं।
question-only-one-number = “{ $heaps }” में एक और संख्या चाहिए, जो खोई संख्या बने।
question-has-no-move = “{ $heaps }” में जीत की कोई चाल है ही नहीं।
questions-need-a-skill = “questions” के साथ “skill” देना ज़रूरी है।
too-many-questions = सवाल बहुत ज़्यादा हैं: सीमा { $most } है।
worksheet-needs-a-set = वर्कशीट के लिए “questions” देना ज़रूरी है।
