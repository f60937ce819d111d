figure-columns = बाइनरी कॉलम
figure-nim-sum = निम-योग
figure-heap = ढेर { $heap }
figure-bit = ढेर { $heap } का { $bundle } वाला बिट
figure-rest = बाकी
    .note = “बाकी” यानी दूसरे { $count } ढेरों का निम-योग।
figure-cancelled = कट गया
figure-left-over = बचा:
    .nothing = कुछ नहीं, यानी 0
figure-reveal = एक कॉलम दिखाएँ
figure-hide-again = फिर छिपाएँ
figure-too-many-bundles =
    { $count ->
        [one] इन ढेरों से { $count } बंडल बनता है।
       *[other] इन ढेरों से { $count } बंडल बनते हैं।
    } इतने सारे ढेरों का चित्र नहीं बन सकता।
figure-pairs-cancel =
    { $pairs ->
        [one] { $pairs } जोड़ी कटती है।
       *[other] { $pairs } जोड़ियाँ कटती हैं।
    }
figure-revealed-column = { $column } वाले कॉलम से { $digit } मिलता है।
figure-revealed-sum = निम-योग { $sum } है।
analyze-nothing-to-take = उठाने को कुछ नहीं है।
analyze-odd-column = सबसे बायाँ विषम कॉलम { $column } वाला है। उसमें जिस-जिस ढेर का 1 है, उससे एक चाल मिलती है।
