### Hindi. This translation is model-made, and not checked by native speakers.
###
### Address: आप. Sentences ask with -इए (चुनिए), buttons with -एँ/-ें (चुनें). Wording such as
### “जीत आपकी” leaves the reader's gender open. Digits are 0-9.
### A danda straight after a bit looks like one more 1, so such a sentence ends on a word.
### CLDR's [one] also covers 0, so “exactly one” is written [1].
###
### Nim = निम; nim-sum = निम-योग; misère = मिज़ेर; Nimatron = निमाट्रॉन
### XOR, AND, OR, mex = as in English; Grundy value, worth = मान
### heap = ढेर; stone = कंकड़; single stone = अकेला कंकड़; bundle = बंडल
### binary = बाइनरी; bit = बिट (masculine); flip = पलटना; carry = हासिल
### row = पंक्ति; column = कॉलम; the 4s column = 4 वाला कॉलम
### odd column = विषम कॉलम; even = सम; the number of 1s = 1 की गिनती
### pair = जोड़ी; partner = साथी; twin = जुड़वाँ; cancel = कटना, काटना
### position = स्थिति; safe = सुरक्षित; trap = फंदा; mirroring = आईने की तरकीब
### take = उठाना; move = चाल; winning move = जीत की चाल; turn = बारी
### a move's name is an infinitive = A से 2 उठाना
### game = खेल; one game played = बाज़ी; the other player = सामने वाला
### ladder = सीढ़ी; level = लेवल; daily five = रोज़ के पाँच; streak = सिलसिला
### lesson = पाठ; step = चरण; hint = संकेत; sign = चिह्न; answer key = उत्तरमाला
### parity bit = पैरिटी बिट; check bit = चेक बिट; place = स्थान; key = कुंजी
### gate = गेट; lamp = बल्ब; half adder = हाफ़ ऐडर; truth table = सत्यता सारणी
### ring = घेरा; arc = चाप; vertex = शीर्ष; edge = किनारा
### token = टोकन; stack = गड्डी; candy = टॉफ़ी; remainder = शेषफल; cap = सीमा
### Wythoff's game = विथॉफ़ का खेल; queen = रानी; square = खाना
### goggles = चश्मा; a bundle's twin = जुड़वाँ; glow = चमकना; go dim = फीका पड़ना
### the Fair = मेला; bonus = बोनस; tip = सलाह; a retry = चाल वापस लेना, लौटाना
### assignment = असाइनमेंट; item = आइटम; markbook = अंक रजिस्टर; hand out = बाँटना; hand in = जमा करना
