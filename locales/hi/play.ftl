takes-may-be-a-range = “{ $text }” का मतलब { $from } से { $to } तक भी हो सकता है और सिर्फ़ { $from } और { $to } भी। हर संख्या लिखिए, बीच में स्पेस देकर।
chosen-rule = { $label }: { $value }।
## Settings that cannot be read

in-move = चाल { $number }: { $problem }
in-at = “at” बताता है कि कितनी चालें दिखानी हैं। { $problem }
move-after-the-end = चाल { $notation } मान्य नहीं है: बाज़ी खत्म हो चुकी है।
move-out-of-turn = चाल { $notation } मान्य नहीं है: बारी कंप्यूटर की है।

## The game and how it stands

title-misere = { $game } (मिज़ेर)
title-before-rule = *{ $game }।*
rule-last-wins =
    { $piece ->
        [token] जो आखिरी टोकन उठाए, जीत उसकी।
        [candy] जो आखिरी टॉफ़ी उठाए, जीत उसकी।
        [edge] जो आखिरी किनारा हटाए, जीत उसकी।
       *[stone] जो आखिरी कंकड़ उठाए, जीत उसकी।
    }
rule-last-loses =
    { $piece ->
        [token] जो आखिरी टोकन उठाए, हार उसकी।
        [edge] जो आखिरी किनारा हटाए, हार उसकी।
       *[stone] जो आखिरी कंकड़ उठाए, हार उसकी।
    }
status-turn =
    { $who ->
        [you] आपकी बारी
       *[other] { $name } की बारी
    }
status-won =
    { $who ->
        [you] जीत आपकी
       *[other] { $name } की जीत
    }
status-no-game = उठाने को कुछ नहीं

## Advice

advice-paused = बाज़ी रुकी है।
    .detail = “फिर चलें” से दिखेगा कि { $name } ने आगे क्या चाल चली।
advice-watch = ध्यान से देखिए।
    .detail = यहाँ { $name } के पास जीत की चाल है।
advice-good-start = अच्छी शुरुआत।
advice-well-played = बढ़िया चाल।
advice-no-reply = { $name } के पास जीत की कोई चाल नहीं है।
advice-lost-start = इस शुरुआत से जीता नहीं जा सकता।
    .weak = सामने वाला न चूके, तो इस शुरुआत से जीता नहीं जा सकता।
    .detail = यहाँ जो पहले चले, जीत उसके हाथ में है।
advice-no-game = यहाँ खेलने को कुछ नहीं है।
    .detail = इस शुरुआत में किसी के पास कोई चाल नहीं है।
advice-won = शाबाश!
advice-lost = इस बार नहीं।
ending-normal =
    { $who ->
        [you] आखिरी चाल आपने चली, इसलिए जीत आपकी।
       *[other] आखिरी चाल { $name } ने चली, इसलिए जीत उसकी।
    }
ending-misere =
    { $who ->
        [you] आखिरी चाल आपने चली, इसलिए हार आपकी।
       *[other] आखिरी चाल { $name } ने चली, इसलिए हार उसकी।
    }

## The board

target-winning = { $target }, जीत की चाल
board = बोर्ड
    .keys = तीर वाली कुंजियों से बोर्ड पर घूमिए, और Enter से चाल चलिए।
parts = हिस्से
column-largest = बड़ा
bit-button = { $name }: { $digit }
heap-row =
    { $piece ->
        [token] ढेर { $heap }, { $size } टोकन
        [candy]
            { $size ->
                [one] ढेर { $heap }, { $size } टॉफ़ी
               *[other] ढेर { $heap }, { $size } टॉफ़ियाँ
            }
       *[stone] ढेर { $heap }, { $size } कंकड़
    }
column-downwards = { $column } वाला कॉलम, ऊपर से: { $digits }
heap-odd-bundles =
    { $count ->
        [0] हर बंडल का जुड़वाँ है।
       *[other] { $bundles } का जुड़वाँ नहीं है।
    }
after-your-move = चाल के बाद
    .short = बाद में
picked-with-sum = { $name }, जिससे रेखा के नीचे { $sum } बचेगा
instruction-stones =
    { $piece ->
        [token] टोकन चुनिए: वह और उसके बाद के सब उठेंगे।
        [candy] टॉफ़ी चुनिए: वह और उसके बाद की सब आपकी।
       *[stone] कंकड़ चुनिए: वह और उसके बाद के सब उठेंगे।
    }
instruction-bar = ढेर चुनिए, फिर तय कीजिए कि कितने उठाने हैं।
choose-how-many = चुनें कि ढेर { $heap } से कितने उठाने हैं
stones-to-take = कितने कंकड़ उठाने हैं
one-more = ज़्यादा उठाएँ
one-fewer = कम उठाएँ

## Round the board

undo = वापस लें
redo = फिर चलें
new-game = नई बाज़ी
binary = बाइनरी
goggles = चश्मा
sight = दिखाएँ
    .stones = सिर्फ़ कंकड़
hints = संकेत
show-me-why = वजह दिखाएँ
swap-who-starts = पहली बारी बदलें
let-it-choose = उसे चुनने दें
play-again = फिर खेलें
retry-from-there = वहीं से फिर खेलें
slip-found = *चाल { $number } पर जीत हाथ से निकली।* आपकी चाल: { $played }। जीत इस चाल से बनी रहती: { $better }।
remedy-lesson = तरीका सीखें: { $lesson }
remedy-hints = संकेतों के साथ वजह देखें
send-move = अपनी चाल भेजें

## The Play page

games = खेल
share = शेयर
    .embed = यह खेल पोस्ट में एम्बेड करें
setup = सेटिंग
setup-opponent = सामने कौन
    .beginner = नौसिखिया
    .casual = मनमौजी
    .perfect = निमाट्रॉन (अचूक)
    .human = दोस्त
setup-mode = आखिरी चाल से
    .normal = जीत
    .misere = हार (मिज़ेर)
setup-starter = कौन शुरू करे
setup-presets = शुरुआत
    .random = रैंडम
    .note = कौन शुरू करे, यह आप न चुनें, तो इनमें आपको वही बारी मिलेगी जिससे जीता जा सकता है।
setup-start = शुरू करें
setup-read =
    { $count ->
        [one] यह { $count } ढेर है।
       *[other] ये { $count } ढेर हैं।
    }
setup-too-long = यह टेक्स्ट बोर्ड के लिए बहुत लंबा है: सीमा 8 KB है। लंबी सूचियाँ “विश्लेषण” में चलती हैं।
moves = चालें
    .number = क्र.
    .sum = निम-योग
    .move = चाल
    .played = { $name }: { $advice }
    .slip = *जीत गँवा दी।* जीत इस चाल से बनी रहती: { $advice }।
    .play-on = यहाँ से आगे खेलें
    .no-slip = किसी ने जीत नहीं गँवाई।
    .review = संकेतों के साथ फिर देखें
    .earlier = पिछली चालें दिखाएँ
