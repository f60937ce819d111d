## Widgets

widget-title =
    .game = निम खेलें
    .replay = निम की एक बाज़ी, चाल-दर-चाल
    .table = निम की स्थितियों की सारणी
    .sum = निम-योग, खुद आज़माकर देखें
    .question = इस सवाल का जवाब दीजिए
    .lesson = निम का एक पाठ: { $lesson }

## The Embed page

embed-about = विजेट तैयार कीजिए। जो आपको दिख रहा है, वही आपके पाठकों को दिखेगा।
embed-example = नमूना पोस्ट पढ़ें
embed-kit = किट डाउनलोड करें
embed-settings = विजेट की सेटिंग
embed-preview = झलक
embed-theme = विजेट की थीम
    .auto = पाठक की
    .page = पेज की
    .light = हल्की
    .dark = गहरी
embed-computer-waits = पाठक को खेल दिखते ही { $name } चाल चलेगा।
    .move = चाल चलने दें
embed-moves =
    { $count ->
        [1] पाठक इस चाल के बाद से शुरू करेंगे।
       *[other] पाठक इन { $count } चालों के बाद से शुरू करेंगे।
    }
    .drop = चालें मिटाएँ
embed-controls = बटन
embed-captions = कैप्शन, हर चाल की एक लाइन
embed-set-aside = ये कैप्शन अलग रखे गए हैं, क्योंकि इनकी चालें बदल गईं।
    .line = चाल { $number }, { $mv }: { $caption }
    .put-back = इन्हें वापस रखें
embed-players = खिलाड़ी, जैसे लाल, नीला
embed-wording = चाहें तो सवाल अपने शब्दों में
embed-choose-reading = चुनिए कि ढेर कैसे पढ़े जाएँ।
embed-replay-at = पाठक चाल { $at } के बाद से शुरू करेंगे।
    .rewind = शुरू से दिखाएँ
embed-game = खेल
embed-misere = मिज़ेर
embed-positions = स्थितियाँ, जैसे 1-2-3, n-n-m-m
embed-labels = पंक्तियों के लेबल
embed-highlight = हाइलाइट
embed-heaps = ढेर
embed-view = रूप
    .columns = कॉलम
    .pairs = कटी जोड़ियाँ
    .moves = जीत की चालें
    .heaps = कंकड़
    .inline = वाक्य में
    .truth-table = सत्यता सारणी
embed-hide-sum = योग छिपाएँ

embed-snippet = स्निपेट
embed-format = आपकी साइट पर चलते हैं
    .script = स्क्रिप्ट
    .iframe = सिर्फ़ iframe
    .jsx = JSX में iframe
    .link = सिर्फ़ लिंक
embed-script-line = स्क्रिप्ट की लाइन, हर पोस्ट में एक बार
embed-fallback = वैकल्पिक तालिका
embed-folder = फ़ाइलें कहाँ रहेंगी
embed-copy = स्निपेट कॉपी करें
embed-too-long = स्निपेट में 8 KB ही आता है, और यह उससे ज़्यादा है। ढेर, चालें या शब्द कम कीजिए।
embed-local = यह पता लोकल है, इसलिए आपके पाठक इस तक नहीं पहुँच सकते। किट को अपनी साइट पर अनज़िप कीजिए, फिर उसका पता यहाँ लिखिए।
embed-needs-cors = अगर आपकी पोस्ट किसी दूसरी साइट पर है, तो फ़ाइलों के होस्ट को “Access-Control-Allow-Origin: *” हेडर भेजना होगा। iframe के लिए हेडर नहीं चाहिए।
folder-missing = जिस फ़ोल्डर में फ़ाइलें रहेंगी, उसका पता लिखिए, जैसे /nim।
folder-not-an-address = “{ $text }” कोई पता नहीं है। इसे https:// से शुरू कीजिए, या उसी साइट के फ़ोल्डर के लिए / से।
folder-has-no-site = “{ $text }” में // के बाद साइट का नाम नहीं है।
folder-has-query = “{ $text }” में ? या # है। सिर्फ़ फ़ोल्डर का पता दीजिए।
