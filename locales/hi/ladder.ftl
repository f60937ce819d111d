ladder = सीढ़ी
    .about = संकेत लिए बिना निमाट्रॉन को हराइए। हर बाज़ी में ऐसी नई शुरुआत मिलती है जिससे जीता जा सकता है, और सारे लेवल खुले हैं।
    .stars = सितारे: { $all } में से { $stars }
ladder-play = लेवल { $number } खेलें
ladder-place = लेवल { $number }/{ $all }
ladder-all-levels = सभी लेवल
ladder-next-level = अगला लेवल
ladder-new-start = नई शुरुआत
ladder-choose = *कौन शुरू करे?*
    .you = पहले मैं
    .computer = पहले निमाट्रॉन
ladder-chose-wrong = *खुद शुरू करने के फ़ैसले से जीत हाथ से निकली।* वहाँ कोई पहली चाल नहीं जिताती, इसलिए निमाट्रॉन को चलने दीजिए।
    .computer = *निमाट्रॉन को शुरू करने देने से जीत हाथ से निकली।* पहले खिलाड़ी के पास जीत की चाल थी।
ladder-won = *लेवल { $number } जीत लिया!*
    .perfectly = तीनों सितारे आपके।
    .with-help = एक और सितारे के लिए नई शुरुआत से जीतिए, बिना “बाइनरी” के और बिना चाल वापस लिए।
    .after-tries = पहली कोशिश वाला सितारा कल फिर मिल सकता है।

star-win = जीत
star-no-help = बिना मदद
star-first-try = पहली कोशिश
star-earned = मिल गया
star-not-earned = अभी नहीं मिला
stars-earned =
    { $count ->
        [one] 3 में से { $count } सितारा
       *[other] 3 में से { $count } सितारे
    }
