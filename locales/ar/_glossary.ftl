### Arabic terms. This translation is model-made, and not checked by native speakers.
### Address: Modern Standard Arabic, singular. Instructions use the generic imperative of school
### books; buttons and the names of moves are verbal nouns. Nimatron (نيماترون) is masculine.
###
### Nim = نيم (feminine); nim-sum = مجموع نيم; misère = المعكوسة; normal = العادية
### XOR, AND, OR stay in Latin letters; exclusive or = «أو» الحصرية
### heap = كومة; stone = حجر; single stones = أحجار منفردة; size = حجم
### bundle = حزمة; column = عمود; row = صف; the 4s column = عمود الـ4; the 1s (digits) = الواحدات
### odd column = عمود فردي; leftmost odd column = أول عمود فردي من اليسار
### position = وضع; safe = آمن; trap = فخ; mirroring = حيلة المرآة
### pair = زوج; partner = شريك; cancel = يُلغي; cross out = يشطب; flip = يقلب
### take = أخذ; move = حركة; winning move = حركة رابحة; turn = دور
### game (its rules) = لعبة; game (one played) = جولة; board = اللوحة; hint = تلميح
### binary = النظام الثنائي (الثنائي for short); bit = بت; carry = الحمل
### parity bit = بت التكافؤ; check bit = بت التحقق; place = خانة; Hamming code = شفرة هامينغ
### gate = بوابة; half adder = الجامع النصفي; switch, key = مفتاح; one-time pad = شفرة المرة الواحدة
### Grundy value = القيمة; mex = mex (أصغر عدد غائب); Sprague–Grundy theorem = مبرهنة سبراغ–غراندي
### Wythoff’s game = لعبة ويثوف; queen = الوزير, as in chess; cap = السقف; remainder = الباقي
### ring = حلقة; arc = قوس; graph = مخطط; vertex = رأس; edge = ضلع; piece, part = جزء
### token = قطعة; stack = رصّة; candy = حلوى
### ladder = السلّم; level = مستوى; daily five = خماسية اليوم; streak = سلسلة
### Boards and bits run left to right, so “after”, “at the end” and column numbers name their side.
### widget = أداة; case = حالة; class set = مجموعة أسئلة للفصل; worksheet = ورقة عمل
### goggles = النظارة; twin = توأم; glow = يتوهج; go dim = يخفت
### the Fair = المعرض; bonus = جولة إضافية; tip = نصيحة; retry = إعادة محاولة
### assignment = واجب; item = بند; markbook = سجل الدرجات; hand out = توزيع; hand in = تسليم
