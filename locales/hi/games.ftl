## Any game

player-you = आप
player-nimatron = निमाट्रॉन
player-casual = मनमौजी निमाट्रॉन
player-beginner = नौसिखिया निमाट्रॉन
player-numbered = खिलाड़ी { $number }

setup-heaps = आपके अपने ढेर
preset-heaps = { $sizes }
in-field = “{ $field }”: { $problem }
not-for-this-game = “{ $field }” इस खेल पर लागू नहीं होता: { $game }।

sum-now = अभी निम-योग
digits-binary = बाइनरी { $bits }, यानी { $bundles }
digits-fibonacci =
    { $count ->
        [0] कोई बंडल नहीं
       *[other] { $bundles }
    }
digits-left-over = हर कॉलम में बचे 1 की गिनती: { $digits }
digits-largest = सबसे बड़ा: { $digit }

position-heap = { $heap } में { $size }
position-heaps = ढेर { $heaps }।
position-empty = कुछ नहीं बचा।
moves-heaps = ढेर

target-stones = ढेर { $heap } से { $count } उठाएँ
target-stack = गड्डी { $stack } पर टोकन रखें
target-ring-stone = कंकड़ { $number }
target-vertex = शीर्ष { $letter }
target-edge = किनारा { $edge }
target-tick = चाल { $notation }

move-take = { $heap } से { $count } उठाना
    .button = { $heap } से { $count } उठाएँ
    .outcome = { $heap } से { $count } उठाने पर
    .played =
        { $who ->
            [you]
                { $count ->
                    [one] आपने ढेर { $heap } से { $count } उठाया।
                   *[other] आपने ढेर { $heap } से { $count } उठाए।
                }
           *[other]
                { $count ->
                    [one] { $name } ने ढेर { $heap } से { $count } उठाया।
                   *[other] { $name } ने ढेर { $heap } से { $count } उठाए।
                }
        }

move-part = { $heap } से { $count }
move-several = { $parts } उठाना
    .button = { $parts } उठाएँ
    .played =
        { $who ->
            [you] आपने उठाए: { $parts }।
           *[other] { $name } ने उठाए: { $parts }।
        }

verdict-none = जीत की कोई चाल नहीं।
verdict-all =
    { $count ->
        [1] जीत की एक ही चाल: { $moves }।
       *[other] जीत की { $count } चालें: { $moves }।
    }
verdict-countless = जीत की इतनी चालें हैं कि गिनी न जा सकें। एक यह है: { $moves }।
verdict-some = जीत की { $count } चालें हैं। एक यह है: { $moves }।
reason-plain =
    { $count ->
        [0] सामने वाले के पास हर चाल का जवाब है। खेलते रहिए, शायद उससे चूक हो जाए।
        [1] इसके बाद आपके पास हर चाल का जवाब होगा।
       *[other] इनमें से कोई भी चलिए, आपके पास हर चाल का जवाब होगा।
    }

## Nim

nim = निम
    .summary = किसी एक ढेर से जितने चाहें कंकड़ उठाइए।
nim-all-paired = हर 1 का साथी है, इसलिए निम-योग 0 है। हर चाल कोई जोड़ी तोड़ती है, और सामने वाला उसे ठीक कर सकता है।
nim-all-twins = हर बंडल का जुड़वाँ है। हर चाल कोई जोड़ी तोड़ती है, और सामने वाला उसे ठीक कर सकता है।
nim-odd-bundles =
    { $count ->
        [1] एक बंडल का जुड़वाँ नहीं है। ऐसी चाल चलिए कि कुछ न चमके।
       *[other] { $count } बंडलों का जुड़वाँ नहीं है। इनमें सबसे बड़ा जिस ढेर में है, उससे ऐसे उठाइए कि कुछ न चमके।
    }
nim-odd-columns =
    { $count ->
        [1] { $columns } वाले कॉलम में एक 1 का साथी नहीं है।
       *[other] { $columns } वाले कॉलमों में से हर एक में किसी 1 का साथी नहीं है।
    }
nim-moves-pair-up =
    { $count ->
        [1] इस चाल से हर कॉलम में जोड़ियाँ पूरी हो जाती हैं।
       *[other] इनमें से हर चाल सभी कॉलमों में जोड़ियाँ पूरी कर देती है।
    }
nim-last-big-heap = नियम बदल गया: एक ही बड़ा ढेर बचा हो, तो शून्य पर मत लौटिए। विषम संख्या में अकेले कंकड़ छोड़िए, ताकि आखिरी सामने वाला उठाए।
    .plain = नियम बदल गया: एक ही बड़ा ढेर बचा हो, तो विषम संख्या में अकेले कंकड़ छोड़िए, ताकि आखिरी सामने वाला उठाए।
nim-only-singles = नियम बदल गया: अब लक्ष्य निम-योग को शून्य करना नहीं है।
    .plain = नियम बदल गया: बस गिनिए।
nim-singles-odd =
    { $count ->
        [1] एक कंकड़ बचा है, और वह आपके हिस्से आएगा।
       *[other] अकेले कंकड़ { $count } हैं, यानी विषम, इसलिए आखिरी आपके हिस्से आएगा।
    }
nim-singles-even = अकेले कंकड़ { $count } हैं, यानी सम, इसलिए आखिरी सामने वाले के हिस्से आएगा।

## Subtraction

subtraction = घटाव का खेल
    .summary = हर बारी में कुछ ही कंकड़ उठाइए, जैसे 21 के खेल में।
    .rule = किसी एक ढेर से ज़्यादा से ज़्यादा { $most } उठाइए।
    .max-take = एक चाल में अधिकतम
    .takes = या सिर्फ़ ये संख्याएँ
    .sum = शेषफलों का निम-योग
    .preset = { $sizes }, उठाएँ { $takes }
    .bad-takes = “{ $text }” उठाने की संख्याओं की सूची नहीं है। पूर्ण संख्याएँ लिखिए, जैसे 1 3 4।
    .both-rules = “takes” या “max-take” में से एक दीजिए, दोनों नहीं।
subtraction-groups = { $group }-{ $group } के समूहों से फ़र्क नहीं पड़ता।
subtraction-won = शेषफलों का निम-योग 0 कीजिए।
subtraction-lost = शेषफलों का निम-योग 0 है, और हर चाल उसे बिगाड़ देती है।
subtraction-ending = नियम बदल गया: जीतने वाला 1 वाले शेषफल विषम संख्या में छोड़ता है।

## Subtraction with a list of takes. A heap's value is its Grundy value.

set-rule = किसी एक ढेर से { $takes } उठाइए।
set-goal = जो चाल न चल सके, हार उसकी।
    .misere = जो चाल न चल सके, जीत उसकी।
set-sum = मानों का निम-योग
set-each = हर ढेर निम के किसी छोटे ढेर के बराबर है।
set-misere-won = इससे ऐसा आकार बचता है जहाँ से हर चाल हार की ओर ले जाती है।
set-misere-lost = इस आकार से हर चाल सामने वाले को जीतने का मौका देती है।

## Wythoff’s game. $a and $b are the sizes of heaps A and B.

wythoff = विथॉफ़ का खेल
    .summary = एक ढेर से जितने चाहें उठाइए, या दोनों से बराबर-बराबर।
    .heaps = आपके दो ढेर
    .two-heaps = विथॉफ़ के खेल में दो ढेर होते हैं, { $count } नहीं।
    .instruction = कंकड़ चुनिए, या रानी के लिए कोई खाना।
move-both = दोनों से { $count }-{ $count } उठाना
    .button = दोनों से { $count }-{ $count } उठाएँ
    .played =
        { $who ->
            [you]
                { $count ->
                    [one] आपने दोनों ढेरों से { $count }-{ $count } उठाया।
                   *[other] आपने दोनों ढेरों से { $count }-{ $count } उठाए।
                }
           *[other]
                { $count ->
                    [one] { $name } ने दोनों ढेरों से { $count }-{ $count } उठाया।
                   *[other] { $name } ने दोनों ढेरों से { $count }-{ $count } उठाए।
                }
        }
wythoff-won = इससे रानी बिंदु पर पहुँचती है, और जिसे बिंदु से चलना पड़े, हार उसकी।
wythoff-lost = रानी बिंदु पर है, और कोई चाल एक बिंदु से दूसरे तक नहीं ले जाती।

## Moore’s Nim. $most is how many heaps a move may touch, and $group is one more.

moore = मूर का निम
    .summary = एक साथ दो ढेरों से उठाइए, या तीन से भी।
    .rule =
        { $most ->
            [one] ज़्यादा से ज़्यादा { $most } ढेर से जितने चाहें उठाइए।
           *[other] ज़्यादा से ज़्यादा { $most } ढेरों से जितने चाहें उठाइए।
        }
    .max-heaps = एक चाल में ढेर
    .sum = बचा
    .preset = { $sizes }, एक साथ { $most } तक
    .instruction =
        { $most ->
            [one] ज़्यादा से ज़्यादा { $most } ढेर से कंकड़ चुनिए।
           *[other] ज़्यादा से ज़्यादा { $most } ढेरों से कंकड़ चुनिए।
        }
    .too-large = यह मूर के निम के लिए बहुत बड़ा है: { $largest } तक के अधिकतम { $most } ढेर हो सकते हैं।
moore-won = यहाँ हर कॉलम के 1 को { $group }-{ $group } के समूहों में बाँधते हैं। इस चाल के बाद कोई 1 बाहर नहीं बचता।
moore-lost = हर 1 को { $group } के किसी समूह में जगह मिली है, और हर चाल कोई समूह तोड़ती है।
moore-ending = नियम बदल गया: जीतने वाला अकेले कंकड़ छोड़ता है, { $group } के पूरे समूहों से एक ज़्यादा।

## Greedy Nim

greedy = लालची निम
    .summary = जितने चाहें कंकड़ उठाइए, पर किसी सबसे बड़े ढेर से ही।
    .sum = बिना साथी के सबसे बड़े ढेर
greedy-won = सबसे बड़े ढेर सम संख्या में छोड़िए, ताकि उनकी जोड़ियाँ बन जाएँ।
greedy-lost = सबसे बड़े ढेरों की जोड़ियाँ पूरी हैं, और हर चाल से एक बिना साथी का रह जाता है।
greedy-ending = नियम बदल गया: जीतने वाला विषम संख्या में अकेले कंकड़ छोड़ता है।

## Fibonacci Nim

fibonacci = फ़िबोनाची निम
    .summary = पिछली चाल के दुगुने तक उठाइए; पहली चाल में सारे नहीं उठा सकते।
    .heap = आपका अपना ढेर
    .one-heap = फ़िबोनाची निम में एक ढेर होता है, { $count } नहीं।
    .no-misere = फ़िबोनाची निम में मिज़ेर नहीं होता: वह बहुत आसान होता, क्योंकि पहला खिलाड़ी बस एक कंकड़ छोड़ देता।
    .row = बंडल
    .sum = सबसे छोटा
fibonacci-cap = सीमा: इस बारी में { $cap } तक।
fibonacci-next-cap = अगली सीमा { $cap } होगी।
fibonacci-whole = पूरा ढेर एक ही बंडल है, और वह सीमा के भीतर है।
fibonacci-won = सबसे छोटा बंडल, { $smallest }, सीमा के भीतर है। उसे उठाइए, तो अगला पहुँच से बाहर रहेगा।
fibonacci-lost = सबसे छोटा बंडल, { $smallest }, सीमा से बड़ा है। उसे तोड़ा, तो उठाने लायक एक छोटा बंडल बच जाएगा।

## Games that fall into parts

parts-outcome = इस चाल के बाद
parts-won = इनका निम-योग 0 कीजिए।
parts-lost = इनका निम-योग 0 है, और हर चाल उसे बिगाड़ देती है।
parts-search = मिज़ेर में इस खेल का फ़ैसला निम-योग से नहीं होता, सिर्फ़ खोज से पता चलता है। कोई चाल चुनकर उसका जवाब देखिए।
parts-reply = जिताने वाला जवाब: { $reply }।
parts-no-reply = इसका कोई जिताने वाला जवाब नहीं है।
parts-last-move = यह आखिरी चाल है, इसलिए इससे हार होती है।

## Circular Nim

circular = गोल निम
    .summary = घेरे से 1, 2 या 3 सटे हुए कंकड़ उठाइए; खाली जगह खाली ही रहती है।
    .ring = घेरे में कंकड़
    .preset = { $ring } का घेरा
    .instruction = एक कंकड़ चुनिए, फिर चाहें तो उससे सटे कंकड़ भी।
    .heading = चाप
    .whole = पूरा घेरा
    .arc = { $length } का चाप
    .each = हर चाप, यानी कंकड़ों की अटूट लड़ी, निम के किसी ढेर के बराबर है।
    .why-parts = *हिस्से देखिए।* कंकड़ों की अटूट लड़ी को चाप कहते हैं। एक चाल एक ही चाप बदलती है, जैसे निम की चाल एक ही ढेर बदलती है।
    .position =
        { $count ->
            [0] कुछ नहीं बचा।
           *[other] बचे कंकड़: { $stones }।
        }
move-arc = कंकड़ { $stones } उठाना
    .button = कंकड़ { $stones } उठाएँ
    .played =
        { $who ->
            [you]
                { $count ->
                    [1] आपने कंकड़ { $stones } उठाया।
                   *[other] आपने कंकड़ { $stones } उठाए।
                }
           *[other]
                { $count ->
                    [1] { $name } ने कंकड़ { $stones } उठाया।
                   *[other] { $name } ने कंकड़ { $stones } उठाए।
                }
        }

## Graph Nim

graph = ग्राफ़ निम
    .summary = एक शीर्ष (अक्षर) चुनिए, और उसके एक या ज़्यादा किनारे (रेखाएँ) हटाइए।
    .edges = आपके अपने किनारे
    .no-edges = यहाँ कोई किनारा नहीं है। किनारे ऐसे लिखिए: ab, bc, ca।
    .flag-and-fork = झंडा और काँटा
    .house = घर
    .stars = तारे
    .complete = पूर्ण
    .instruction = एक शीर्ष पर मिलते किनारे चुनिए, या शीर्ष चुनकर उसके किनारे देखिए।
    .instruction-edges = अब { $letter } के वे किनारे चुनिए जो हटाने हैं।
    .heading = किनारे
    .piece = { $letters }
    .each = हर जुड़ा हुआ टुकड़ा निम के किसी ढेर के बराबर है।
    .why-parts = *हिस्से देखिए।* एक चाल एक ही जुड़ा हुआ टुकड़ा बदलती है, जैसे निम की चाल एक ही ढेर बदलती है।
    .position =
        { $count ->
            [0] कुछ नहीं बचा।
           *[other] बचे किनारे: { $edges }।
        }
move-cut = { $edges } हटाना
    .button = { $edges } हटाएँ
    .played =
        { $who ->
            [you] आपने { $edges } को हटाया।
           *[other] { $name } ने { $edges } को हटाया।
        }

## Building Nim

building = गड्डी निम
    .summary = बारी-बारी से गड्डियों पर टोकन रखिए, फिर उनसे निम खेलिए।
    .tokens = टोकन
    .stacks = गड्डियाँ
    .preset = { $stacks } पर { $tokens }
    .instruction = टोकन रखने के लिए गड्डी चुनिए।
building-phase =
    { $count ->
        [0] उठाने का दौर: सारे टोकन रखे जा चुके।
       *[other] रखने का दौर: { $count } टोकन बाकी।
    }
building-places-last = आखिरी टोकन आपको रखना है, इसलिए आपको अंत में निम-योग 0 चाहिए।
    .misere = आखिरी टोकन आपको रखना है, इसलिए आपको ऐसी गड्डियाँ चाहिए जिनसे पहले उठाने वाला हारे।
building-takes-first = पहले आपको उठाना है, इसलिए आपको अंत में निम-योग 0 से बड़ा चाहिए।
    .misere = पहले आपको उठाना है, इसलिए आपको ऐसी गड्डियाँ चाहिए जिनसे पहले उठाने वाला जीते।
building-won = खोज बताती है कि ऐसा करना आपके हाथ में है।
building-lost = खोज बताती है कि सामने वाला आपको रोक सकता है।
move-place = { $stack } पर टोकन रखना
    .button = { $stack } पर टोकन रखें
    .outcome = { $stack } पर टोकन रखने पर
    .played =
        { $who ->
            [you] आपने गड्डी { $stack } पर टोकन रखा।
           *[other] { $name } ने गड्डी { $stack } पर टोकन रखा।
        }

## Candy Nim

candy = टॉफ़ी निम
    .summary = निम खेलिए और जो उठाएँ, खा जाइए: पहले जीत, फिर जितनी हो सकें टॉफ़ियाँ।
    .no-misere = टॉफ़ी निम में मिज़ेर नहीं होता: आखिरी टॉफ़ी से हार हो तो लक्ष्य क्या होगा, इस पर कोई सहमति नहीं है।
candy-eaten = खाई गईं: { $first } ({ $first_ate }), { $second } ({ $second_ate })।
candy-final-haul = सबसे अच्छे खेल पर: { $first } बनाम { $second }।
candy-won = फ़ैसला आखिरी टॉफ़ी से होता है, इसलिए निम-योग 0 कीजिए।
candy-lost = फ़ैसला आखिरी टॉफ़ी से होता है, और निम-योग 0 है।
candy-plain = फ़ैसला आखिरी टॉफ़ी से होता है।
candy-best-haul = सबसे ज़्यादा टॉफ़ियों ({ $haul }) के लिए: { $advice }।
