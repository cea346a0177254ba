export const MOST: Readonly<{"width":9,"rows":12,"colour":10,"limit":99,"moves":999,"text":1048576,"length":8}>;
