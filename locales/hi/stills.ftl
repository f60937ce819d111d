## A still picture's alt text

still-game = { $title }। { $position }
still-total = { $label }: { $total }।
still-columns = बाइनरी कॉलमों में निम-योग: { $equation }।
still-pairs = निम-योग, जिसमें बराबर बंडल जोड़ियों में कटे हैं: { $equation }।
still-trace = एक-एक ढेर में जीत की चालों की खोज: { $equation }।
still-truth-table = XOR की सत्यता सारणी: { $equations }।
still-positions = { $caption } { $lines }।
still-position = { $position }: { $verdict }
still-replay =
    { $count ->
        [1] एक सारणी में बाज़ी की इकलौती चाल दी गई है।
       *[other] एक सारणी में बाज़ी की { $count } चालें दी गई हैं।
    }

## In a still, and in its table

still-left-over = बचा: { $total }
    .labelled = { $label }: { $total }
still-column =
    .name = नाम
    .number = संख्या
    .heap = ढेर
    .in-bundles = बंडल
    .no-twin = बिना जुड़वाँ के
    .size = आकार
    .part = हिस्सा
    .value = मान
    .position = स्थिति
    .caption = टिप्पणी
    .bundles = बंडल
    .left-over = बचा
still-menu = चित्र या तालिका के रूप में

## Saving and copying

still-save =
    .svg = SVG सेव करें
    .png = PNG सेव करें
still-copy = Markdown कॉपी करें
still-saved = सेव हो गया। इसका alt टेक्स्ट यह है:
still-copy-by-hand = क्लिपबोर्ड पर रोक है। सारणी यहाँ से कॉपी कीजिए:
still-no-png = ब्राउज़र PNG नहीं बना सका: चित्र बहुत बड़ा है, या इस साइट पर इसकी मनाही है। इसे SVG में सेव कीजिए।
still-none = पाठ का स्थिर चित्र नहीं बनता।
